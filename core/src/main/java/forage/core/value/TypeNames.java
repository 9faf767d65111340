package forage.core.value;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The engines' names for types. */
final class TypeNames {
  private static final Pattern DECIMAL =
      Pattern.compile("decimal\\s*\\(\\s*(\\d{1,4})\\s*(?:,\\s*(\\d{1,4})\\s*)?\\)");
  private static final Pattern ARRAY = Pattern.compile("array\\s*<([^<>]*)>");

  private TypeNames() {}

  static DataType parse(String text) {
    String name = text.trim().toLowerCase(Locale.ROOT);
    Matcher array = ARRAY.matcher(name);
    if (array.matches()) {
      return DataType.array(parse(array.group(1)));
    }
    Matcher decimal = DECIMAL.matcher(name);
    if (decimal.matches()) {
      int scale = decimal.group(2) == null ? 0 : Integer.parseInt(decimal.group(2));
      return DataType.decimal(Integer.parseInt(decimal.group(1)), scale);
    }
    switch (name) {
      case "boolean":
        return DataType.BOOLEAN;
      case "int":
      case "integer":
        return DataType.INT;
      case "bigint":
      case "long":
        return DataType.BIGINT;
      case "float":
        return DataType.FLOAT;
      case "double":
        return DataType.DOUBLE;
      case "string":
      case "chararray":
        return DataType.STRING;
      case "binary":
      case "bytearray":
        return DataType.BINARY;
      case "date":
        return DataType.DATE;
      case "timestamp":
      case "datetime":
        return DataType.TIMESTAMP;
      default:
        throw new ForageException(
            quote(text.trim())
                + " is no type. Use boolean, int, bigint, float, double, decimal(p,s), string,"
                + " date, timestamp or array<T>.");
    }
  }

  static String pig(DataType type) {
    switch (type.kind()) {
      case NULL:
      case BINARY:
        return "bytearray";
      case BIGINT:
        return "long";
      case DECIMAL:
        return "bigdecimal";
      case STRING:
        return "chararray";
      case DATE:
      case TIMESTAMP:
        return "datetime";
      case ARRAY:
        String element = pig(type.element());
        return type.element().kind() == Kind.STRUCT
            ? "{" + element + "}"
            : "{(value:" + element + ")}";
      case MAP:
        return "map[" + pig(type.element()) + "]";
      case STRUCT:
        return type.fields().stream()
            .map(field -> field.name() + ":" + pig(field.type()))
            .collect(Collectors.joining(",", "(", ")"));
      default:
        return type.toString();
    }
  }
}
