package forage.launcher.output;

import static forage.core.ForageException.printable;

import forage.core.value.Column;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The first rows as a table for a terminal. */
public final class Preview {
  public static final int ROWS = 20;

  private static final int LONGEST_CELL = 80;
  private static final String CUT = "...";

  private Preview() {}

  /** Prints the table, and returns how many rows there are in all. */
  public static long print(Rows rows, PrintWriter out) {
    List<Column> columns = rows.columns();
    List<List<String>> lines = new ArrayList<>();
    lines.add(columns.stream().map(column -> fit(column.name())).toList());
    AtomicLong count = new AtomicLong();
    rows.forEach(
        row -> {
          if (count.incrementAndGet() <= ROWS) {
            lines.add(cells(columns, row));
          }
        });
    List<String> rules =
        IntStream.range(0, columns.size())
            .map(i -> lines.stream().mapToInt(line -> width(line.get(i))).max().orElse(0))
            .mapToObj("-"::repeat)
            .toList();
    lines.add(1, rules);
    for (List<String> cells : lines) {
      StringJoiner line = new StringJoiner("  ");
      for (int i = 0; i < cells.size(); i++) {
        String gap = " ".repeat(rules.get(i).length() - width(cells.get(i)));
        line.add(
            columns.get(i).type().kind().isNumeric() ? gap + cells.get(i) : cells.get(i) + gap);
      }
      out.println(line.toString().stripTrailing());
    }
    return count.get();
  }

  private static List<String> cells(List<Column> columns, List<@Nullable Object> row) {
    List<String> cells = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      Object value = row.get(i);
      cells.add(value == null ? "NULL" : fit(JsonValues.cell(columns.get(i).type(), value)));
    }
    return cells;
  }

  private static String fit(String text) {
    String shown = printable(text);
    return shown.codePointCount(0, shown.length()) <= LONGEST_CELL
        ? shown
        : shown.substring(0, shown.offsetByCodePoints(0, LONGEST_CELL - CUT.length())) + CUT;
  }

  private static int width(String text) {
    return text.codePointCount(0, text.length());
  }
}
