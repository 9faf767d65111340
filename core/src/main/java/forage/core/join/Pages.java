package forage.core.join;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A long run of bytes in pages, which grows without being copied. It may be used as an array of
 * ints or of longs. Once written, it may be read by many threads.
 */
final class Pages {
  private final Storage storage;
  private final int bits;
  private final int mask;
  private ByteBuffer[] pages = new ByteBuffer[1];
  private int count;

  /** Starts with this many zeros. */
  Pages(Storage storage, long bytes) throws IOException {
    this.storage = storage;
    this.bits = storage.pageBits();
    this.mask = (1 << bits) - 1;
    extendTo(bytes);
  }

  void extendTo(long bytes) throws IOException {
    while ((long) count << bits < bytes) {
      if (count == pages.length) {
        pages = Arrays.copyOf(pages, 2 * count);
      }
      pages[count++] = storage.newPage();
    }
  }

  void release() {
    storage.release(count);
  }

  byte getByte(long at) {
    return page(at).get(offset(at));
  }

  void putByte(long at, byte value) {
    page(at).put(offset(at), value);
  }

  int getInt(long index) {
    return page(index * Integer.BYTES).getInt(offset(index * Integer.BYTES));
  }

  void putInt(long index, int value) {
    page(index * Integer.BYTES).putInt(offset(index * Integer.BYTES), value);
  }

  long getLong(long index) {
    return page(index * Long.BYTES).getLong(offset(index * Long.BYTES));
  }

  void putLong(long index, long value) {
    page(index * Long.BYTES).putLong(offset(index * Long.BYTES), value);
  }

  void read(long at, byte[] into, int length) {
    int done = 0;
    while (done < length) {
      ByteBuffer view = viewFrom(at + done);
      int part = Math.min(view.remaining(), length - done);
      view.get(into, done, part);
      done += part;
    }
  }

  void write(long at, byte[] from, int length) {
    int done = 0;
    while (done < length) {
      ByteBuffer view = viewFrom(at + done);
      int part = Math.min(view.remaining(), length - done);
      view.put(from, done, part);
      done += part;
    }
  }

  /** Java 8 copies in bulk only from a buffer's position, which threads must not share. */
  private ByteBuffer viewFrom(long at) {
    ByteBuffer view = page(at).duplicate();
    view.position(offset(at));
    return view;
  }

  private ByteBuffer page(long at) {
    return pages[(int) (at >>> bits)];
  }

  private int offset(long at) {
    return (int) (at & mask);
  }
}
