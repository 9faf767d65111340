package forage.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the lines that {@link LineEncoder} writes. */
public final class LineDecoder {
  private LineDecoder() {}

  public static Struct decode(String line) {
    return decode(line.getBytes(ISO_8859_1), line.length());
  }

  /** Decodes the first {@code length} bytes. */
  public static Struct decode(byte[] line, int length) {
    return new Struct(values(Base64.getDecoder().decode(ByteBuffer.wrap(line, 0, length))));
  }

  private static @Nullable Object value(ByteBuffer in) {
    Tag tag = Tag.of(in.get());
    switch (tag) {
      case NULL:
        return null;
      case FALSE:
        return false;
      case TRUE:
        return true;
      case INT:
        return in.getInt();
      case LONG:
        return in.getLong();
      case FLOAT:
        return in.getFloat();
      case DOUBLE:
        return in.getDouble();
      case DECIMAL:
        return new BigDecimal(new BigInteger(bytes(in)), in.getInt());
      case STRING:
        return text(in);
      case BINARY:
        return bytes(in);
      case DATE:
        return LocalDate.ofEpochDay(in.getLong());
      case TIMESTAMP:
        return LocalDate.ofEpochDay(in.getLong()).atTime(LocalTime.ofNanoOfDay(in.getLong()));
      case ARRAY:
        return Arrays.asList(values(in));
      case MAP:
        return map(in);
      case STRUCT:
        return new Struct(values(in));
    }
    throw new AssertionError(tag);
  }

  private static @Nullable Object[] values(ByteBuffer in) {
    @Nullable Object[] values = new Object[in.getInt()];
    for (int i = 0; i < values.length; i++) {
      values[i] = value(in);
    }
    return values;
  }

  private static Map<@Nullable Object, @Nullable Object> map(ByteBuffer in) {
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    for (int left = in.getInt(); left > 0; left--) {
      map.put(value(in), value(in));
    }
    return map;
  }

  private static String text(ByteBuffer in) {
    int length = in.getInt();
    int start = in.position();
    in.position(start + length);
    return new String(in.array(), in.arrayOffset() + start, length, UTF_8);
  }

  private static byte[] bytes(ByteBuffer in) {
    byte[] bytes = new byte[in.getInt()];
    in.get(bytes);
    return bytes;
  }
}
