package forage.acceptance.harness;

import forage.core.value.Column;
import forage.core.value.DataType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Short ways to write rows and their columns. */
public final class TestRows {
  private TestRows() {}

  /** A row, a struct or an array. Unlike {@link List#of}, it takes nulls. */
  public static List<@Nullable Object> row(@Nullable Object... values) {
    return Arrays.asList(values);
  }

  /** Reads {@code name:type, ...} with Hive's types, nested ones too. */
  public static List<Column> columns(String text) {
    return items(text).stream()
        .map(item -> item.split(":", 2))
        .map(sides -> new Column(sides[0].strip(), type(sides[1].strip())))
        .toList();
  }

  private static DataType type(String text) {
    int open = text.indexOf('<');
    if (open < 0) {
      return DataType.parse(text);
    }
    String inner = text.substring(open + 1, text.length() - 1);
    return switch (text.substring(0, open)) {
      case "array" -> DataType.array(type(inner));
      case "map" -> DataType.map(type(items(inner).get(0)), type(items(inner).get(1)));
      case "struct" -> DataType.struct(columns(inner));
      default -> throw new IllegalArgumentException(text + " is no type.");
    };
  }

  /** Cuts at the commas that are outside brackets. */
  private static List<String> items(String text) {
    List<String> items = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '<' || c == '(') {
        depth++;
      } else if (c == '>' || c == ')') {
        depth--;
      } else if (c == ',' && depth == 0) {
        items.add(text.substring(start, at).strip());
        start = at + 1;
      }
    }
    items.add(text.substring(start).strip());
    return items;
  }
}
