package forage.core.bytes;

import forage.core.ForageException;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Sorted runs of entries in one temporary file, in chunks. The file has no name, so at the latest
 * it goes with this object or with its process.
 */
final class RunFile {
  private static final int CHUNK_BYTES = 1 << 15;

  private final RandomAccessFile file;

  /** Run n lies from bound n up to bound n + 1. */
  private final LongArrayList bounds = LongArrayList.of(0);

  RunFile() {
    try {
      Path name = Files.createTempFile("forage-", ".runs");
      file = new RandomAccessFile(name.toFile(), "rw");
      Files.delete(name);
    } catch (IOException e) {
      throw failed(e);
    }
  }

  void add(Entries run) {
    try {
      file.seek(file.length());
      ByteWriter chunk = new ByteWriter();
      for (boolean more = run.next(); more; ) {
        ByteSort.pack(run.key(), run.value(), chunk);
        more = run.next();
        if (chunk.length() >= CHUNK_BYTES || !more) {
          file.writeInt(chunk.length());
          file.write(chunk.bytes().array(), 0, chunk.length());
          chunk.clear();
        }
      }
      bounds.add(file.length());
    } catch (IOException e) {
      throw failed(e);
    }
  }

  /** A cursor for each run. */
  List<Entries> read() {
    List<Entries> runs = new ArrayList<>();
    for (int run = 1; run < bounds.size(); run++) {
      runs.add(new Run(bounds.getLong(run - 1), bounds.getLong(run)));
    }
    return runs;
  }

  void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw failed(e);
    }
  }

  private static ForageException failed(IOException cause) {
    return new ForageException(
        "data could not be sorted in a temporary file: " + cause.getMessage(), cause);
  }

  private final class Run implements Entries {
    private final ByteReader chunk = new ByteReader();
    private final Bytes key = new Bytes();
    private final long end;
    private Bytes value = key;
    private long position;

    Run(long start, long end) {
      this.position = start;
      this.end = end;
    }

    @Override
    public boolean next() {
      if (!chunk.hasMore()) {
        if (position == end) {
          return false;
        }
        readChunk();
      }
      key.set(chunk.readBytes());
      value = chunk.readBytes();
      return true;
    }

    private void readChunk() {
      try {
        file.seek(position);
        byte[] bytes = new byte[file.readInt()];
        file.readFully(bytes);
        position += Integer.BYTES + bytes.length;
        chunk.reset(bytes);
      } catch (IOException e) {
        throw failed(e);
      }
    }

    @Override
    public Bytes key() {
      return key;
    }

    @Override
    public Bytes value() {
      return value;
    }
  }
}
