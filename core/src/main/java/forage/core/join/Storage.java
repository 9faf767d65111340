package forage.core.join;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import forage.core.ForageException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;

/** Gives out pages of zeros while a table is built. They stay valid after it is closed. */
interface Storage extends Closeable {
  /** A page has two to this power bytes. */
  int pageBits();

  ByteBuffer newPage() throws IOException;

  /** Notes that pages are no longer used. */
  void release(int pages);

  long heapBytes();

  /** Pages small enough for any collector to place, up to a limit. */
  final class Heap implements Storage {
    private static final int PAGE_BITS = 16;

    private final Object table;
    private final long limitMb;
    private long bytes;

    /** {@code table} names the files, for the message. */
    Heap(Object table, long limitMb) {
      this.table = table;
      this.limitMb = limitMb;
    }

    @Override
    public int pageBits() {
      return PAGE_BITS;
    }

    @Override
    public ByteBuffer newPage() {
      bytes += 1 << PAGE_BITS;
      if (bytes > limitMb << 20) {
        throw new ForageException(
            table
                + " takes more than "
                + limitMb
                + " MB in memory, the limit of maxMemoryMb. Set cache=disk, name fewer columns in"
                + " columnsExt, or raise the limit and the heap.");
      }
      return ByteBuffer.allocate(1 << PAGE_BITS);
    }

    @Override
    public void release(int pages) {
      bytes -= (long) pages << PAGE_BITS;
    }

    @Override
    public long heapBytes() {
      return bytes;
    }

    @Override
    public void close() {}
  }

  /**
   * Pages mapped from a temporary file. The file loses its name as it is opened, so even a killed
   * task leaves nothing, and its space is freed when the pages are collected.
   */
  final class Disk implements Storage {
    private static final int PAGE_BITS = 23;

    private final FileChannel file;
    private final byte[] zeros = new byte[1 << 16];

    Disk() throws IOException {
      file =
          FileChannel.open(Files.createTempFile("forage-join-", ""), READ, WRITE, DELETE_ON_CLOSE);
    }

    @Override
    public int pageBits() {
      return PAGE_BITS;
    }

    /** Writes the page first: a full disk is then an exception, and not a fault in the mapping. */
    @Override
    public ByteBuffer newPage() throws IOException {
      long start = file.position();
      long left = 1 << PAGE_BITS;
      while (left > 0) {
        left -= file.write(ByteBuffer.wrap(zeros, 0, (int) Math.min(zeros.length, left)));
      }
      return file.map(FileChannel.MapMode.READ_WRITE, start, 1 << PAGE_BITS);
    }

    @Override
    public void release(int pages) {}

    @Override
    public long heapBytes() {
      return 0;
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
