package forage.core.bytes;

import forage.core.ForageException;

/** Reads what a {@link ByteWriter} wrote. Damaged input is a {@link ForageException}. */
public final class ByteReader {
  private final Bytes window = new Bytes();
  private byte[] bytes = new byte[0];
  private int position;
  private int end;

  /** Starts on new input, without copying it. */
  public ByteReader reset(byte[] array, int offset, int length) {
    bytes = array;
    position = offset;
    end = offset + length;
    return this;
  }

  public ByteReader reset(byte[] array) {
    return reset(array, 0, array.length);
  }

  public ByteReader reset(Bytes input) {
    return reset(input.array(), input.offset(), input.length());
  }

  public boolean hasMore() {
    return position < end;
  }

  public int readByte() {
    if (position == end) {
      throw damaged();
    }
    return bytes[position++] & 0xff;
  }

  public long readLong() {
    long zigzag = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      int next = readByte();
      zigzag |= (long) (next & 0x7f) << shift;
      if (next < 0x80) {
        return (zigzag >>> 1) ^ -(zigzag & 1);
      }
    }
    throw damaged();
  }

  /** Reads the number of items that follow, each of which takes at least one byte. */
  public int readCount() {
    long count = readLong();
    if (count < 0 || count > end - position) {
      throw damaged();
    }
    return (int) count;
  }

  public double readDouble() {
    return Double.longBitsToDouble(Long.reverseBytes(readLong()));
  }

  /** Valid until the next call. */
  public Bytes readBytes() {
    int length = readCount();
    position += length;
    return window.set(bytes, position - length, length);
  }

  public String readString() {
    return readBytes().toString();
  }

  /** The error for packed bytes that no writer can have made. */
  public static ForageException damaged() {
    return new ForageException(
        "a partial result is damaged. Check that every task runs the same Forage jar.");
  }
}
