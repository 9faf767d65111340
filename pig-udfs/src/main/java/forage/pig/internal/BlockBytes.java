package forage.pig.internal;

import static java.util.Objects.requireNonNull;

import forage.core.bytes.Bytes;
import java.util.function.Consumer;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * A block as a bytearray that is safe in Pig's temporary files. Up to 0.17, the task that reads a
 * split of such a file takes the bytes 1, 2, 3 for the start of a record, even inside a value. So a
 * 0 goes after each 1, 2, and another before the block, whose length may end that way.
 */
final class BlockBytes {
  private BlockBytes() {}

  static @Nullable DataByteArray wrap(byte @Nullable [] block) {
    return block == null ? null : wrap(new Bytes().set(block));
  }

  static DataByteArray wrap(Bytes block) {
    byte[] array = block.array();
    int start = block.offset();
    int end = start + block.length();
    int length = 1 + block.length();
    for (int i = start + 1; i < end; i++) {
      length += endsPair(array, i) ? 1 : 0;
    }
    byte[] safe = new byte[length];
    for (int i = start, to = 1; i < end; i++, to++) {
      safe[to] = array[i];
      to += endsPair(safe, to) ? 1 : 0;
    }
    return new DataByteArray(safe);
  }

  /** The block in a tuple's field, if it is not null. */
  static @Nullable Bytes unwrap(Tuple tuple, int field) {
    DataByteArray wrapped = (DataByteArray) PigReaders.field(tuple, field);
    if (wrapped == null) {
      return null;
    }
    byte[] safe = wrapped.get();
    byte[] block = new byte[safe.length];
    int length = 0;
    for (int i = 1; i < safe.length; i += endsPair(safe, i) ? 2 : 1) {
      block[length++] = safe[i];
    }
    return new Bytes().set(block, 0, length);
  }

  /** The blocks in one field of a bag's tuples, each unwrapped as it is reached. */
  static void forEach(DataBag bag, int field, Consumer<Bytes> action) {
    bag.forEach(tuple -> action.accept(requireNonNull(unwrap(tuple, field))));
  }

  private static boolean endsPair(byte[] bytes, int at) {
    return bytes[at] == 2 && bytes[at - 1] == 1;
  }
}
