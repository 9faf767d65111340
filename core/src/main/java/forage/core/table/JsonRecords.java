package forage.core.table;

import static forage.core.ForageException.printable;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import forage.core.ForageException;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * The records of a JSON file: values one after another, or in an array. A table reads each record's
 * tokens. A job that parses records itself takes {@linkplain #forEachText their texts}.
 */
public final class JsonRecords implements Closeable {
  /** How an array or a pretty-printed object starts. Any other file has a record on each line. */
  private static final Pattern DOCUMENT_START =
      Pattern.compile(
          "\\s*(?:\\[\\s*(?:[\\[\\]{\"]|(?:null|true|false|-?\\d+(?:\\.\\d+)?)\\s*[,\\]]|$)"
              + "|\\{[ \\t]*[\\r\\n]\\s*(?:[\"}]|$))");

  private static final int START_CHARS = 1024;
  private static final int BUFFER_CHARS = 1 << 16;

  private final TableFile file;
  private final long linesSkipped;
  private final BufferedReader text;
  private final JsonParser parser;
  private long line = 1;
  private boolean inRecord;

  JsonRecords(TableFile file, TableOptions options, StreamReadConstraints limits)
      throws IOException {
    this.file = file;
    this.linesSkipped = options.skipLines();
    this.text = file.openText(options);
    this.parser =
        new JsonFactoryBuilder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(limits)
            .build()
            .createParser(text);
  }

  /**
   * Gives the text of each record, for a job to judge. A line of JSON Lines comes as it is,
   * unparsed, and is cut once it is sure to be longer than {@code maxRecordBytes}, and so to be
   * bad. A record of any other file comes as compact JSON.
   *
   * @param deepest the most levels that a job may allow in a record
   * @param skipsBadRecords whether the job would skip a record that is too long. One that is not a
   *     line has no end to skip to, so it is then read whole
   */
  public static void forEachText(
      TableFile file,
      TableOptions options,
      long maxRecordBytes,
      int deepest,
      boolean skipsBadRecords,
      Consumer<String> action) {
    int mostChars =
        skipsBadRecords ? Integer.MAX_VALUE : (int) Math.min(maxRecordBytes, Integer.MAX_VALUE);
    StreamReadConstraints limits =
        StreamReadConstraints.builder()
            .maxNestingDepth(deepest + 1)
            .maxNameLength(mostChars)
            .maxNumberLength(mostChars)
            .maxStringLength(mostChars)
            .build();
    try (JsonRecords records = new JsonRecords(file, options, limits)) {
      if (records.isDocument()) {
        records.forEachValue(maxRecordBytes, mostChars, action);
      } else {
        records.forEachLine(maxRecordBytes, action);
      }
    } catch (IOException e) {
      throw file.unreadable(e, options);
    }
  }

  /** Moves the parser from the end of a record to the first token of the next, if there is one. */
  boolean next() throws IOException {
    inRecord = false;
    JsonToken token = parser.nextToken();
    while (token == JsonToken.END_ARRAY
        || (token == JsonToken.START_ARRAY && parser.getParsingContext().getParent().inRoot())) {
      token = parser.nextToken();
    }
    inRecord = token != null;
    line = inRecord ? parser.currentTokenLocation().getLineNr() : line;
    return inRecord;
  }

  JsonParser parser() {
    return parser;
  }

  /** Where the record starts, for messages. */
  String place() {
    return file.line(linesSkipped + line);
  }

  /** The error for a fault of the parser's, at the start of the record that has it. */
  ForageException invalid(JsonProcessingException fault) {
    String reason = fault.getOriginalMessage().replaceFirst("(?s) \\([^(]*\\[Source: .*", "");
    return new ForageException((inRecord ? place() : parserPlace()) + notValid(reason), fault);
  }

  private String parserPlace() {
    return file.line(linesSkipped + parser.currentLocation().getLineNr());
  }

  private static String notValid(String reason) {
    return ": this is not valid JSON: " + printable(reason);
  }

  private boolean isDocument() throws IOException {
    char[] start = new char[START_CHARS];
    text.mark(START_CHARS);
    int length = Math.max(0, text.read(start));
    text.reset();
    return DOCUMENT_START.matcher(new String(start, 0, length)).lookingAt();
  }

  private void forEachValue(long maxRecordBytes, int mostChars, Consumer<String> action)
      throws IOException {
    try {
      while (next()) {
        action.accept(JsonText.of(parser, mostChars));
      }
    } catch (StreamConstraintsException e) {
      throw new ForageException(
          parserPlace()
              + ": a record is longer than maxRecordBytes="
              + maxRecordBytes
              + ", or deeper than any maxDepth.",
          e);
    } catch (JsonProcessingException e) {
      throw new ForageException(
          parserPlace()
              + notValid(e.getOriginalMessage())
              + ". Only JSON Lines can have bad records skipped.",
          e);
    }
  }

  /** Not by {@code readLine}, with which one line could fill the heap. */
  private void forEachLine(long longest, Consumer<String> action) throws IOException {
    char[] chars = new char[BUFFER_CHARS];
    StringBuilder begun = new StringBuilder();
    for (int count = text.read(chars); count >= 0; count = text.read(chars)) {
      String chunk = new String(chars, 0, count).replace('\r', '\n');
      int start = 0;
      while (start < count) {
        int end = chunk.indexOf('\n', start);
        int length = (end < 0 ? count : end) - start;
        begun.append(
            chunk.substring(
                start, start + (int) Math.min(length - 1, longest - begun.length()) + 1));
        start += length + 1;
        if (end >= 0) {
          endLine(begun, longest, action);
        }
      }
    }
    endLine(begun, longest, action);
  }

  private static void endLine(StringBuilder begun, long longest, Consumer<String> action) {
    String whole = begun.toString();
    begun.setLength(0);
    if (whole.length() > BUFFER_CHARS) {
      begun.trimToSize(); // The action may need the memory.
    }
    if (whole.length() > longest || !isBlank(whole)) {
      action.accept(whole);
    }
  }

  private static boolean isBlank(String whole) {
    for (int at = 0; at < whole.length(); at++) {
      if (!Character.isWhitespace(whole.charAt(at))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void close() throws IOException {
    parser.close();
  }
}
