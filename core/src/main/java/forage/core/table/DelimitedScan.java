package forage.core.table;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.Iterator;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/** Splits a text file into rows of cells, whatever they mean. */
final class DelimitedScan implements Closeable {
  private final TableFile file;
  private final String delimiter;
  private final long linesSkipped;
  private final CSVParser parser;
  private final Iterator<CSVRecord> records;
  private final BitSet bare = new BitSet();
  private long line;

  DelimitedScan(TableFile file, TableOptions options, String delimiter, boolean quoted)
      throws IOException {
    if (delimiter.contains("\n")
        || delimiter.contains("\r")
        || (quoted && delimiter.contains("\""))) {
      throw new ForageException("option delimiter cannot hold a line break or a double quote.");
    }
    CSVFormat format =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(delimiter)
            .setQuote(quoted ? Character.valueOf('"') : null)
            // With this, the parser gives null for an empty cell that has no quotes.
            .setQuoteMode(quoted ? QuoteMode.ALL_NON_NULL : null)
            .get();
    this.file = file;
    this.delimiter = delimiter;
    this.linesSkipped = options.skipLines();
    this.parser = format.parse(file.openText(options));
    this.records = parser.iterator();
  }

  /** The next row, or null after the last. */
  String @Nullable [] next() throws IOException {
    line = linesSkipped + parser.getCurrentLineNumber() + 1;
    try {
      return records.hasNext() ? cellsOf(records.next()) : null;
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CSVException) {
        throw new ForageException(
            place()
                + ": a cell that starts with a double quote must end with one, just before "
                + quote(delimiter)
                + " or the end of a line. Double the quotes inside it. If quotes are ordinary text"
                + " in this file, read it with kindExt=hive, delimiter and schema.",
            e);
      }
      throw e.getCause();
    }
  }

  private String[] cellsOf(CSVRecord record) {
    String[] cells = record.values();
    bare.clear();
    for (int i = 0; i < cells.length; i++) {
      if (cells[i] == null) {
        cells[i] = "";
        bare.set(i);
      }
    }
    return cells;
  }

  /** Whether this cell of the last row had nothing in it, not even quotes. */
  boolean isBare(int cell) {
    return bare.get(cell);
  }

  /** Where the last row started. */
  long line() {
    return line;
  }

  String place() {
    return file.line(line);
  }

  /** Whether a row holds nothing, or is a line of spaces. */
  static boolean isBlank(String[] cells) {
    for (String cell : cells) {
      if (!cell.isEmpty()) {
        return cells.length == 1 && cell.trim().isEmpty();
      }
    }
    return true;
  }

  @Override
  public void close() throws IOException {
    parser.close();
  }
}
