package forage.core.table;

import java.util.ArrayList;
import java.util.List;

/** The layout of a delimited file: its delimiter, its columns, and where its rows start. */
final class Header {
  private final String delimiter;
  private final long line;
  private final List<String> cells;

  /**
   * Describes a file.
   *
   * @param line where the header is, or 0 if a schema stands in for it
   */
  Header(String delimiter, long line, List<String> cells) {
    this.delimiter = delimiter;
    this.line = line;
    this.cells = cells;
  }

  String delimiter() {
    return delimiter;
  }

  long line() {
    return line;
  }

  boolean isInFile() {
    return line > 0;
  }

  /** As many as each row must have. */
  List<String> cells() {
    return cells;
  }

  /**
   * The columns. One with no name is called as Hive would, {@code _c0}, unless no named one
   * follows: spreadsheets save such empty columns.
   */
  List<String> names() {
    int count = cells.size();
    while (count > 0 && cells.get(count - 1).trim().isEmpty()) {
      count--;
    }
    List<String> names = new ArrayList<>();
    for (String cell : cells.subList(0, count)) {
      names.add(cell.trim().isEmpty() ? "_c" + names.size() : cell.trim());
    }
    return names;
  }
}
