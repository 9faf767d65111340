package forage.core.sparse;

import forage.core.ForageException;
import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;

/**
 * A run of keys in a temporary file, in blocks. The file has no name, so it goes with this object
 * or with its process.
 */
final class SpilledKeys implements Iterable<NumberedKey> {
  private static final int BLOCK_BYTES = 1 << 14;

  private final RandomAccessFile file;
  private final long length;

  SpilledKeys(List<NumberedKey> keys) {
    try {
      Path name = Files.createTempFile("forage-", ".keys");
      file = new RandomAccessFile(name.toFile(), "rw");
      Files.delete(name);
      ByteWriter block = new ByteWriter();
      for (Iterator<NumberedKey> rest = keys.iterator(); rest.hasNext(); ) {
        rest.next().writeTo(block);
        if (block.length() >= BLOCK_BYTES || !rest.hasNext()) {
          file.writeInt(block.length());
          file.write(block.toArray());
          block.clear();
        }
      }
      length = file.length();
    } catch (IOException e) {
      throw failed(e);
    }
  }

  @Override
  public Iterator<NumberedKey> iterator() {
    return new Iterator<NumberedKey>() {
      private final ByteReader block = new ByteReader();
      private long position;

      @Override
      public boolean hasNext() {
        return block.hasMore() || position < length;
      }

      @Override
      public NumberedKey next() {
        if (!block.hasMore()) {
          try {
            file.seek(position);
            byte[] bytes = new byte[file.readInt()];
            file.readFully(bytes);
            position = file.getFilePointer();
            block.reset(bytes);
          } catch (IOException e) {
            throw failed(e);
          }
        }
        return NumberedKey.read(block);
      }
    };
  }

  private static ForageException failed(IOException cause) {
    return new ForageException(
        "keys could not be sorted in a temporary file: " + cause.getMessage(), cause);
  }
}
