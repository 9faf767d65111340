package forage.core.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * A movable window on a byte array, usually of UTF-8 text. One instance serves a whole column, so
 * it is no key for a map: see {@link ByteKeys}.
 */
public final class Bytes {
  private byte[] array = new byte[0];
  private int offset;
  private int length;

  public static Bytes of(String text) {
    return new Bytes().set(text.getBytes(UTF_8));
  }

  /** Points this window at the whole array, without copying. */
  public Bytes set(byte[] whole) {
    return set(whole, 0, whole.length);
  }

  /** Points this window at part of an array, without copying. */
  public Bytes set(byte[] array, int offset, int length) {
    this.array = array;
    this.offset = offset;
    this.length = length;
    return this;
  }

  /** Points this window where another one points. */
  public Bytes set(Bytes other) {
    return set(other.array, other.offset, other.length);
  }

  public byte[] array() {
    return array;
  }

  public int offset() {
    return offset;
  }

  public int length() {
    return length;
  }

  public byte[] copy() {
    return Arrays.copyOfRange(array, offset, offset + length);
  }

  /** The first place at or after {@code from} that holds {@code part}, or -1. */
  public int indexOf(byte[] part, int from) {
    for (int at = from; at <= length - part.length; at++) {
      int matched = 0;
      while (matched < part.length && array[offset + at + matched] == part[matched]) {
        matched++;
      }
      if (matched == part.length) {
        return at;
      }
    }
    return -1;
  }

  /** Orders by unsigned bytes, a prefix first: the order of all text in Forage. */
  public static int compare(byte[] left, byte[] right) {
    return compare(left, 0, left.length, right, 0, right.length);
  }

  /** As {@link #compare(byte[], byte[])}, for what two windows show. */
  public static int compareWindows(Bytes left, Bytes right) {
    return compare(left.array, left.offset, left.length, right.array, right.offset, right.length);
  }

  private static int compare(
      byte[] left, int leftStart, int leftLength, byte[] right, int rightStart, int rightLength) {
    int shared = Math.min(leftLength, rightLength);
    for (int i = 0; i < shared; i++) {
      if (left[leftStart + i] != right[rightStart + i]) {
        return (left[leftStart + i] & 0xff) - (right[rightStart + i] & 0xff);
      }
    }
    return leftLength - rightLength;
  }

  /** Decodes the window as UTF-8. */
  @Override
  public String toString() {
    return new String(array, offset, length, UTF_8);
  }
}
