package forage.pig.internal;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.function.Counter;
import forage.core.options.OnBadValue;
import java.util.Map;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Finds the values that PigStorage would turn into other values, other columns or other rows. */
final class PlainCells {
  /** What PigStorage writes around and between the parts of a bag, a tuple or a map. */
  private static final String NESTING = ",(){}[]";

  private final String separators;
  private final boolean splitsNesting;
  private final boolean stops;
  private final Counter nulled = new PigEnvironment().counter(OnBadValue.COUNTER);

  /** For lines of text, the delimiter is empty. */
  PlainCells(String delimiter, OnBadValue onBadValue) {
    this.separators = "\n\r" + delimiter;
    this.splitsNesting = !delimiter.isEmpty() && (NESTING + "#").contains(delimiter);
    this.stops = onBadValue == OnBadValue.ERROR;
  }

  /** Whether the row can be stored as it is. */
  boolean fit(Tuple row) {
    for (int i = 0; i < row.size(); i++) {
      if (misfit(PigReaders.field(row, i)) != null) {
        return false;
      }
    }
    return true;
  }

  /** The value if it can be stored. Otherwise it is an error, or null and counted. */
  @Nullable Object storable(@Nullable Object value) {
    String misfit = misfit(value);
    if (misfit == null) {
      return value;
    } else if (stops) {
      throw new ForageException(
          "PigStorage cannot hold the value "
              + quote(misfit)
              + ", since it escapes no delimiter, line break or bracket. Choose another delimiter, or a storer that keeps it, such as BinStorage().");
    }
    nulled.add(1);
    return null;
  }

  private static boolean isNested(@Nullable Object value) {
    return value instanceof Map || value instanceof Tuple || value instanceof DataBag;
  }

  /** Numbers are passed first, because a test for an interface is slow when it fails. */
  private @Nullable String misfit(@Nullable Object cell) {
    if (cell instanceof Number) {
      return null;
    }
    return splitsNesting && isNested(cell) ? String.valueOf(cell) : misfit(cell, separators);
  }

  private static @Nullable String misfit(@Nullable Object value, String reserved) {
    if (value instanceof String || value instanceof DataByteArray) {
      String text = value.toString();
      for (int i = 0; i < reserved.length(); i++) {
        if (text.indexOf(reserved.charAt(i)) >= 0) {
          return text;
        }
      }
    } else if (value instanceof Map) {
      String key = firstMisfit(((Map<?, ?>) value).keySet(), reserved + "#");
      return key != null ? key : firstMisfit(((Map<?, ?>) value).values(), reserved);
    } else if (value instanceof Iterable) {
      return firstMisfit((Iterable<?>) value, reserved);
    }
    return null;
  }

  private static @Nullable String firstMisfit(Iterable<?> parts, String reserved) {
    String nested = reserved + NESTING;
    for (Object part : parts) {
      String misfit = misfit(part, nested);
      if (misfit != null) {
        return misfit;
      }
    }
    return null;
  }
}
