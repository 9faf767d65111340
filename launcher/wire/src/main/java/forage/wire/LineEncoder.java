package forage.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * Writes a row of plain values as one line: their number, then each value's tag and content. Text
 * that holds no line break stands as it is, and any other bytes in Base64.
 *
 * <p>Lines let Hadoop's text formats read, split and write the files. Delimited text would not do:
 * Hive's prints {@code []} and {@code [""]} alike, and so {@code [null]} and {@code null}.
 */
public final class LineEncoder {
  /** A number's digits are printable, lowest first: six bits above this, and last five below it. */
  static final int MORE = 0x40;

  static final int LAST = 0x20;
  static final int DIGIT_BITS = 6;

  private static final int LONGEST_NUMBER = 11;

  private byte[] bytes = new byte[256];
  private int length;

  /** Sets the text to the row's line, without a line break. */
  public void encode(List<? extends @Nullable Object> row, Text line) {
    length = 0;
    putAll(row);
    line.set(bytes, 0, length);
  }

  /** Writes the row's line and a line break, and returns how many bytes those took. */
  public int writeLine(List<? extends @Nullable Object> row, OutputStream out) throws IOException {
    length = 0;
    putAll(row);
    putByte('\n');
    out.write(bytes, 0, length);
    return length;
  }

  private void put(@Nullable Object value) {
    if (value == null) {
      putByte(Tag.NULL.code());
    } else if (value instanceof String) {
      putString((String) value);
    } else if (value instanceof Long) {
      put(Tag.LONG, (Long) value);
    } else if (value instanceof Double) {
      put(Tag.DOUBLE, Long.reverseBytes(Double.doubleToRawLongBits((Double) value)));
    } else if (value instanceof Integer) {
      put(Tag.INT, (Integer) value);
    } else {
      putRare(value);
    }
  }

  /** Apart, so that the common values' code stays small enough to inline. */
  private void putRare(Object value) {
    if (value instanceof Boolean) {
      putByte(((Boolean) value ? Tag.TRUE : Tag.FALSE).code());
    } else if (value instanceof Float) {
      put(Tag.FLOAT, Float.floatToRawIntBits((Float) value));
    } else if (value instanceof BigDecimal) {
      putBase64(Tag.DECIMAL, ((BigDecimal) value).unscaledValue().toByteArray());
      putNumber(((BigDecimal) value).scale());
    } else if (value instanceof byte[]) {
      putBase64(Tag.BINARY, (byte[]) value);
    } else if (value instanceof LocalDate) {
      put(Tag.DATE, ((LocalDate) value).toEpochDay());
    } else if (value instanceof LocalDateTime) {
      put(Tag.TIMESTAMP, ((LocalDateTime) value).toLocalDate().toEpochDay());
      putNumber(((LocalDateTime) value).toLocalTime().toNanoOfDay());
    } else if (value instanceof List) {
      putByte((value instanceof Struct ? Tag.STRUCT : Tag.ARRAY).code());
      putAll((List<?>) value);
    } else if (value instanceof Map) {
      put(Tag.MAP, ((Map<?, ?>) value).size());
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        put(entry.getKey());
        put(entry.getValue());
      }
    } else {
      throw new IllegalArgumentException(value.getClass().getName() + " is no plain value.");
    }
  }

  private void putAll(List<?> values) {
    putNumber(values.size());
    for (Object value : values) {
      put(value);
    }
  }

  private void putString(String text) {
    if (text.indexOf('\n') < 0 && text.indexOf('\r') < 0) {
      putBytes(Tag.STRING, text.getBytes(UTF_8));
    } else {
      putBase64(Tag.LINES, text.getBytes(UTF_8));
    }
  }

  private void putBase64(Tag tag, byte[] content) {
    putBytes(tag, Base64.getEncoder().encode(content));
  }

  private void putBytes(Tag tag, byte[] content) {
    put(tag, content.length);
    reserve(content.length);
    System.arraycopy(content, 0, bytes, length, content.length);
    length += content.length;
  }

  private void put(Tag tag, long number) {
    putByte(tag.code());
    putNumber(number);
  }

  /** The sign is the lowest bit, so a number near zero is short. */
  private void putNumber(long number) {
    reserve(LONGEST_NUMBER);
    long rest = (number << 1) ^ (number >> (Long.SIZE - 1));
    while ((rest & -LAST) != 0) {
      bytes[length++] = (byte) (MORE | (rest & (MORE - 1)));
      rest >>>= DIGIT_BITS;
    }
    bytes[length++] = (byte) (LAST | rest);
  }

  private void putByte(int value) {
    reserve(1);
    bytes[length++] = (byte) value;
  }

  /** Leaves a little over, or the line break after a huge value would double the buffer. */
  private void reserve(int count) {
    if (bytes.length - length < count) {
      bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, length + count + LONGEST_NUMBER));
    }
  }
}
