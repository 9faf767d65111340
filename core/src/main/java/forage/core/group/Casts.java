package forage.core.group;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.value.DataType;
import forage.core.value.Kind;
import forage.core.value.ValueText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;

/** Converts results. The engines' own casts wrap, round or give null, each in its own way. */
final class Casts {
  private Casts() {}

  /** A date or timestamp has no cast to text, since Pig cannot tell which of the two it holds. */
  static void check(DataType from, DataType to) {
    Kind source = from.kind();
    Kind target = to.kind();
    boolean possible =
        from.equals(to)
            || (source == Kind.NULL && target.isPrimitive())
            || (source.isNumeric() && target.isNumeric())
            || (isTime(source) && isTime(target))
            || (target == Kind.STRING
                && (source.isNumeric() || source.isText() || source == Kind.BOOLEAN));
    if (!possible) {
      throw new ForageException(
          from + " cannot be cast to " + to + " here. Cast the column before it is grouped.");
    }
  }

  private static boolean isTime(Kind kind) {
    return kind == Kind.DATE || kind == Kind.TIMESTAMP;
  }

  /** Converts a plain value, dropping digits toward zero. One that does not fit is an error. */
  static Object apply(Object value, DataType to) {
    if (to.kind().isNumeric()) {
      try {
        return number((Number) value, to);
      } catch (ArithmeticException e) {
        throw new ForageException(
            (quote(ValueText.of(value)) + " does not fit " + to + ".")
                + " Cast to a wider type, or set onBadValue=null.",
            e);
      }
    } else if (to.kind() == Kind.STRING) {
      // Pig keeps a decimal's trailing zeros and Hive does not.
      return ValueText.of(
          value instanceof BigDecimal ? ((BigDecimal) value).stripTrailingZeros() : value);
    } else if (to.kind() == Kind.DATE && value instanceof LocalDateTime) {
      return ((LocalDateTime) value).toLocalDate();
    } else if (to.kind() == Kind.TIMESTAMP && value instanceof LocalDate) {
      return ((LocalDate) value).atStartOfDay();
    }
    return value;
  }

  private static Object number(Number value, DataType to) {
    switch (to.kind()) {
      case INT:
        return Math.toIntExact(whole(value));
      case BIGINT:
        return whole(value);
      case FLOAT:
        require(Float.isFinite(value.floatValue()) || !isFinite(value));
        return value.floatValue();
      case DOUBLE:
        require(Double.isFinite(value.doubleValue()) || !isFinite(value));
        return value.doubleValue();
      default:
        if (to.equals(DataType.ANY_DECIMAL)) {
          return value;
        }
        BigDecimal cut = printed(value).setScale(to.scale(), RoundingMode.DOWN);
        require(cut.precision() <= to.precision());
        return cut;
    }
  }

  private static long whole(Number value) {
    if (value instanceof Long || value instanceof Integer) {
      return value.longValue();
    }
    require(isFinite(value));
    BigDecimal exact =
        value instanceof BigDecimal ? (BigDecimal) value : new BigDecimal(value.doubleValue());
    return exact.toBigInteger().longValueExact();
  }

  /** The digits that a user sees: the double 0.29 is 0.29, though its bits say 0.28999.... */
  private static BigDecimal printed(Number value) {
    require(isFinite(value));
    return value instanceof BigDecimal ? (BigDecimal) value : new BigDecimal(ValueText.of(value));
  }

  private static boolean isFinite(Number value) {
    return value instanceof BigDecimal || Double.isFinite(value.doubleValue());
  }

  private static void require(boolean fits) {
    if (!fits) {
      throw new ArithmeticException();
    }
  }
}
