package forage.wire;

import static forage.wire.LineEncoder.DIGIT_BITS;
import static forage.wire.LineEncoder.LAST;
import static forage.wire.LineEncoder.MORE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the lines that {@link LineEncoder} writes. */
public final class LineDecoder {
  private final byte[] line;
  private int at;

  private LineDecoder(byte[] line) {
    this.line = line;
  }

  /** Takes a line that was read as ISO 8859-1. */
  static Struct decode(String line) {
    return decode(line.getBytes(ISO_8859_1), line.length());
  }

  /** Decodes the first {@code length} bytes, which must be a whole row. */
  public static Struct decode(byte[] line, int length) {
    LineDecoder decoder = new LineDecoder(line);
    Struct row = new Struct(decoder.values());
    if (decoder.at != length) {
      throw new IllegalArgumentException("A staged row is cut short, or damaged.");
    }
    return row;
  }

  private @Nullable Object value() {
    Tag tag = Tag.of(line[at++]);
    switch (tag) {
      case NULL:
        return null;
      case FALSE:
        return false;
      case TRUE:
        return true;
      case INT:
        return (int) number();
      case LONG:
        return number();
      case FLOAT:
        return Float.intBitsToFloat((int) number());
      case DOUBLE:
        return Double.longBitsToDouble(Long.reverseBytes(number()));
      case DECIMAL:
        return new BigDecimal(new BigInteger(base64()), (int) number());
      case STRING:
        return text();
      case LINES:
        return new String(base64(), UTF_8);
      case BINARY:
        return base64();
      case DATE:
        return LocalDate.ofEpochDay(number());
      case TIMESTAMP:
        return LocalDate.ofEpochDay(number()).atTime(LocalTime.ofNanoOfDay(number()));
      case ARRAY:
        return Arrays.asList(values());
      case MAP:
        return map();
      case STRUCT:
        return new Struct(values());
    }
    throw new AssertionError(tag);
  }

  private @Nullable Object[] values() {
    @Nullable Object[] values = new Object[(int) number()];
    for (int i = 0; i < values.length; i++) {
      values[i] = value();
    }
    return values;
  }

  private Map<@Nullable Object, @Nullable Object> map() {
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    for (long left = number(); left > 0; left--) {
      map.put(value(), value());
    }
    return map;
  }

  private String text() {
    int length = (int) number();
    at += length;
    return new String(line, at - length, length, UTF_8);
  }

  private byte[] base64() {
    int length = (int) number();
    at += length;
    return Base64.getDecoder().decode(Arrays.copyOfRange(line, at - length, at));
  }

  private long number() {
    long bits = 0;
    int shift = 0;
    for (; line[at] >= MORE; shift += DIGIT_BITS) {
      bits |= (long) (line[at++] - MORE) << shift;
    }
    bits |= (long) (line[at++] - LAST) << shift;
    return (bits >>> 1) ^ -(bits & 1);
  }
}
