package forage.core.group;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Estimates the heap that a key or a primitive plain value takes. */
final class Footprint {
  private static final long OBJECT = 48;

  private Footprint() {}

  static long of(@Nullable Object value) {
    if (value instanceof String) {
      return OBJECT + 2L * ((String) value).length();
    } else if (value instanceof byte[]) {
      return OBJECT + ((byte[]) value).length;
    } else if (value instanceof List) {
      long bytes = OBJECT;
      for (Object part : (List<?>) value) {
        bytes += of(part);
      }
      return bytes;
    }
    return value == null ? 0 : OBJECT;
  }
}
