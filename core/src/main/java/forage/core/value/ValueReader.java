package forage.core.value;

import forage.core.bytes.Bytes;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads an engine's own objects of one type. A reader is chosen once per argument, so no row pays
 * for a wrapper or a type test.
 *
 * <p>Callers test {@link #isNull} first, and call only the methods that suit {@link #type}. Engines
 * reuse their objects from row to row: keep only what {@link #plain} returns, or a copy.
 */
public interface ValueReader {
  DataType type();

  /** Hive has objects that are not null but stand for a null, so a test with == is not enough. */
  default boolean isNull(@Nullable Object value) {
    return value == null;
  }

  /** The value as the Java class that its {@link Kind} names, sharing nothing with the engine. */
  Object plain(Object value);

  default @Nullable Object plainOrNull(@Nullable Object value) {
    return value == null || isNull(value) ? null : plain(value);
  }

  /** For the integer kinds. */
  default long asLong(Object value) {
    return ((Number) plain(value)).longValue();
  }

  /** For the floating kinds. */
  default double asDouble(Object value) {
    return ((Number) plain(value)).doubleValue();
  }

  /** For any primitive: its {@link ValueText} as UTF-8, valid until this reader's next call. */
  default Bytes asText(Object value) {
    return Bytes.of(ValueText.of(plain(value)));
  }

  /** The reader of a struct's field. */
  default ValueReader fieldReader(int index) {
    throw new IllegalStateException(type() + " has no fields");
  }

  /** A struct's field, as an object for {@link #fieldReader}. */
  default @Nullable Object field(Object struct, int index) {
    throw new IllegalStateException(type() + " has no fields");
  }

  /** The reader of an array's elements, or of a map's values. */
  default ValueReader elementReader() {
    throw new IllegalStateException(type() + " has no elements");
  }

  /** An array's elements, as objects for {@link #elementReader}. */
  default Iterable<?> elements(Object array) {
    throw new IllegalStateException(type() + " has no elements");
  }

  /** The reader of a map's keys. */
  default ValueReader keyReader() {
    throw new IllegalStateException(type() + " has no keys");
  }

  /** A map's entries, as objects for {@link #keyReader} and {@link #elementReader}. */
  default Map<?, ?> entries(Object map) {
    throw new IllegalStateException(type() + " has no keys");
  }
}
