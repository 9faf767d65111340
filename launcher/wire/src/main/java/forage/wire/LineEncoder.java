package forage.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes a row of plain values as one line: the Base64 of each value's tag and bytes.
 *
 * <p>Lines let Hadoop's text formats read, split and write the files. Delimited text would not do:
 * Hive's prints {@code []} and {@code [""]} alike, and so {@code [null]} and {@code null}.
 */
public final class LineEncoder {
  private ByteBuffer buffer = ByteBuffer.allocate(256);

  /** Returns the line without its line break. */
  public byte[] encode(List<? extends @Nullable Object> row) {
    buffer.clear();
    putAll(row);
    return Base64.getEncoder().encode(Arrays.copyOf(buffer.array(), buffer.position()));
  }

  private void put(@Nullable Object value) {
    if (value == null) {
      tag(Tag.NULL);
    } else if (value instanceof String) {
      putBytes(Tag.STRING, ((String) value).getBytes(UTF_8));
    } else if (value instanceof Long) {
      tag(Tag.LONG).putLong((Long) value);
    } else if (value instanceof Double) {
      tag(Tag.DOUBLE).putDouble((Double) value);
    } else if (value instanceof Integer) {
      tag(Tag.INT).putInt((Integer) value);
    } else if (value instanceof Boolean) {
      tag((Boolean) value ? Tag.TRUE : Tag.FALSE);
    } else if (value instanceof Float) {
      tag(Tag.FLOAT).putFloat((Float) value);
    } else if (value instanceof BigDecimal) {
      putBytes(Tag.DECIMAL, ((BigDecimal) value).unscaledValue().toByteArray());
      room(Integer.BYTES).putInt(((BigDecimal) value).scale());
    } else if (value instanceof byte[]) {
      putBytes(Tag.BINARY, (byte[]) value);
    } else if (value instanceof LocalDate) {
      tag(Tag.DATE).putLong(((LocalDate) value).toEpochDay());
    } else if (value instanceof LocalDateTime) {
      tag(Tag.TIMESTAMP).putLong(((LocalDateTime) value).toLocalDate().toEpochDay());
      room(Long.BYTES).putLong(((LocalDateTime) value).toLocalTime().toNanoOfDay());
    } else if (value instanceof List) {
      tag(value instanceof Struct ? Tag.STRUCT : Tag.ARRAY);
      putAll((List<?>) value);
    } else if (value instanceof Map) {
      tag(Tag.MAP).putInt(((Map<?, ?>) value).size());
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        put(entry.getKey());
        put(entry.getValue());
      }
    } else {
      throw new IllegalArgumentException(value.getClass().getName() + " is no plain value.");
    }
  }

  private void putAll(List<?> values) {
    room(Integer.BYTES).putInt(values.size());
    for (Object value : values) {
      put(value);
    }
  }

  private void putBytes(Tag tag, byte[] bytes) {
    tag(tag).putInt(bytes.length);
    room(bytes.length).put(bytes);
  }

  /** Writes a tag, and leaves room for one number after it. */
  private ByteBuffer tag(Tag tag) {
    return room(1 + Long.BYTES).put(tag.code());
  }

  private ByteBuffer room(int bytes) {
    if (buffer.remaining() < bytes) {
      int capacity = Math.max(2 * buffer.capacity(), buffer.position() + bytes);
      buffer = ByteBuffer.allocate(capacity).put(buffer.array(), 0, buffer.position());
    }
    return buffer;
  }
}
