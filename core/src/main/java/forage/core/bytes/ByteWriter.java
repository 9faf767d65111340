package forage.core.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import java.util.Arrays;

/** A growing, reusable buffer. {@link ByteReader} reads what its {@code write} methods wrote. */
public final class ByteWriter {
  private static final int LONGEST_NUMBER = 10;
  private static final int LONGEST_DIGITS = 20;

  private final Bytes window = new Bytes();
  private byte[] bytes = new byte[64];
  private int length;

  public void clear() {
    length = 0;
  }

  public int length() {
    return length;
  }

  /** What has been written, valid until the next write. */
  public Bytes bytes() {
    return window.set(bytes, 0, length);
  }

  public byte[] toArray() {
    return Arrays.copyOf(bytes, length);
  }

  /** Adds bytes as they are, with nothing to mark their end. */
  public void append(byte[] array, int offset, int count) {
    reserve(count);
    System.arraycopy(array, offset, bytes, length, count);
    length += count;
  }

  public void append(byte[] array) {
    append(array, 0, array.length);
  }

  public void append(Bytes value) {
    append(value.array(), value.offset(), value.length());
  }

  /** Adds a number as decimal text. */
  public void appendDigits(long value) {
    reserve(LONGEST_DIGITS);
    length = NumberOutput.outputLong(value, bytes, length);
  }

  /** Adds eight bytes that sort as the numbers do. */
  public void appendSortable(long value) {
    for (int shift = Long.SIZE - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
      writeByte((int) ((value ^ Long.MIN_VALUE) >>> shift));
    }
  }

  public void writeByte(int value) {
    reserve(1);
    bytes[length++] = (byte) value;
  }

  /** Takes one byte for values from -64 to 63, and one more for each further seven bits. */
  public void writeLong(long value) {
    reserve(LONGEST_NUMBER);
    long rest = (value << 1) ^ (value >> 63);
    while ((rest & ~0x7fL) != 0) {
      bytes[length++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    bytes[length++] = (byte) rest;
  }

  /** Reversed, because round numbers end in zero bytes, which then cost nothing. */
  public void writeDouble(double value) {
    writeLong(Long.reverseBytes(Double.doubleToLongBits(value)));
  }

  public void writeBytes(Bytes value) {
    writeLong(value.length());
    append(value);
  }

  public void writeBytes(byte[] value) {
    writeLong(value.length);
    append(value);
  }

  public void writeString(String value) {
    writeBytes(value.getBytes(UTF_8));
  }

  private void reserve(int count) {
    if (count > bytes.length - length) {
      bytes = ByteArrays.grow(bytes, Math.addExact(length, count));
    }
  }
}
