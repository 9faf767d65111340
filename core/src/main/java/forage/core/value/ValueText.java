package forage.core.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;

/** Prints primitive values, the same way on every JDK, locale and time zone. */
public final class ValueText {
  private ValueText() {}

  /** Prints a plain value of any primitive {@link Kind}. */
  public static String of(Object value) {
    if (value instanceof Double) {
      return ofDouble((Double) value);
    } else if (value instanceof Float) {
      return NumberOutput.toString((Float) value, true);
    } else if (value instanceof BigDecimal) {
      return ((BigDecimal) value).toPlainString();
    } else if (value instanceof LocalDateTime) {
      return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format((LocalDateTime) value).replace('T', ' ');
    } else if (value instanceof byte[]) {
      return new String((byte[]) value, UTF_8);
    }
    return value.toString();
  }

  /** The shortest text that reads back the same, which {@code Double.toString} is not before 19. */
  public static String ofDouble(double value) {
    return NumberOutput.toString(value, true);
  }
}
