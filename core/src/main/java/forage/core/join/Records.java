package forage.core.join;

import forage.core.bytes.ByteReader;
import forage.core.bytes.Bytes;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import java.io.IOException;

/**
 * Records end to end, each behind its length and that of the key with which it starts.
 *
 * <p>An index refers to a record by an <em>entry</em>: its address and 24 bits of a hash, which
 * spare nearly every visit to a record that does not match. No entry is 0.
 */
final class Records {
  static final long MOST_BYTES = 1L << 39;
  private static final int TAG_BITS = 24;
  private static final long TAG_MASK = (1L << TAG_BITS) - 1;
  private static final int LONGEST_HEADER = 10;

  private final Pages pages;
  private long end;

  Records(Storage storage) throws IOException {
    pages = new Pages(storage, 0);
  }

  /** The address of the next record. */
  long end() {
    return end;
  }

  /** Adds the bytes of a window that starts at its array's start. */
  void append(Bytes record, int keyLength) throws IOException {
    pages.extendTo(end + LONGEST_HEADER + record.length());
    appendLength(record.length());
    appendLength(keyLength);
    pages.write(end, record.array(), record.length());
    end += record.length();
  }

  private void appendLength(int length) {
    int rest = length;
    for (; rest >= 0x80; rest >>>= 7) {
      pages.putByte(end++, (byte) (rest | 0x80));
    }
    pages.putByte(end++, (byte) rest);
  }

  static long hash(byte[] bytes, int length) {
    long hash = length;
    for (int i = 0; i < length; i++) {
      hash = (hash ^ bytes[i]) * 0x100000001b3L;
    }
    return HashCommon.murmurHash3(hash);
  }

  /** Spreads hashes evenly over the numbers below {@code places}, by bits that no entry holds. */
  static long place(long hash, long places) {
    return ((hash >>> Integer.SIZE) * places) >>> Integer.SIZE;
  }

  static long entry(long address, long hash) {
    return (address + 1) << TAG_BITS | (hash & TAG_MASK);
  }

  static long address(long entry) {
    return (entry >>> TAG_BITS) - 1;
  }

  static boolean mayHaveHash(long entry, long hash) {
    return ((entry ^ hash) & TAG_MASK) == 0;
  }

  Cursor cursor() {
    return new Cursor();
  }

  /** One thread's copy of one record. */
  final class Cursor {
    private final ByteReader reader = new ByteReader();
    private byte[] bytes = new byte[64];
    private int length;
    private int keyLength;
    private long position;

    /** Reads the record at an address, and returns that of the next. */
    long moveTo(long address) {
      position = address;
      length = readLength();
      keyLength = readLength();
      bytes = ByteArrays.grow(bytes, length);
      pages.read(position, bytes, length);
      return position + length;
    }

    private int readLength() {
      int value = 0;
      for (int shift = 0; ; shift += 7) {
        byte next = pages.getByte(position++);
        value |= (next & 0x7f) << shift;
        if (next >= 0) {
          return value;
        }
      }
    }

    long keyHash() {
      return hash(bytes, keyLength);
    }

    long recordHash() {
      return hash(bytes, length);
    }

    /** Packed fields mark their own ends, so a whole key or record is no prefix of another. */
    boolean startsWith(Bytes prefix) {
      if (prefix.length() > length) {
        return false;
      }
      byte[] other = prefix.array();
      for (int i = 0; i < prefix.length(); i++) {
        if (bytes[i] != other[i]) {
          return false;
        }
      }
      return true;
    }

    ByteReader reader() {
      return reader.reset(bytes, 0, length);
    }
  }
}
