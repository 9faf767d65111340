package forage.core.group;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.options.ColumnList;
import forage.core.options.ColumnSpec;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A column of an input, {@code pets.age}, or its whole records, {@code pets.*}. */
public final class ColumnRef {
  private final String input;
  private final @Nullable String column;

  public ColumnRef(String input, @Nullable String column) {
    this.input = input;
    this.column = column;
  }

  /** Reads {@code input.column}, where the column may be written as a JSON string. */
  public static ColumnRef parse(String text) {
    int dot = text.indexOf('.');
    String input = text.substring(0, Math.max(dot, 0)).trim();
    String column = text.substring(dot + 1).trim();
    if (input.isEmpty() || column.isEmpty()) {
      throw malformed(text);
    }
    if (!column.startsWith("\"")) {
      return new ColumnRef(input, column.equals("*") ? null : column);
    }
    List<ColumnSpec> quoted = ColumnList.parse(column);
    if (quoted.size() > 1 || !column.endsWith("\"") || quoted.get(0).alias().isPresent()) {
      throw malformed(text);
    }
    return new ColumnRef(input, quoted.get(0).key());
  }

  private static ForageException malformed(String text) {
    return new ForageException("a column is written input.column, not " + quote(text) + ".");
  }

  public String input() {
    return input;
  }

  /** The column's name, or nothing for whole records. */
  public Optional<String> column() {
    return Optional.ofNullable(column);
  }

  /** Inputs' names ignore case, because Hive turns a struct's field names to lower case. */
  public boolean isOf(String inputName) {
    return input.equalsIgnoreCase(inputName);
  }

  /** The text that {@link #parse} reads back. */
  @Override
  public String toString() {
    return input + "." + (column == null ? "*" : new ColumnSpec(column, null, null));
  }
}
