package forage.core.sparse;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteSort;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import forage.core.function.Call;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A triple in a block. It is an entry of a {@link ByteSort} whose key is the id, and whose value is
 * a byte of flags and then the parts that those announce.
 */
final class TripleFormat {
  private static final int HAS_FORM = 1;
  private static final int HAS_PAIR = 2;
  private static final int HAS_KEY_ID = 4;

  private final boolean floating;
  private final ByteWriter parts = new ByteWriter();
  private final ByteWriter entry = new ByteWriter();
  private final ByteReader in = new ByteReader();
  private final Pair pair = new Pair();

  /** For a call whose arguments are a key and a value. */
  TripleFormat(Call call) {
    floating = call.argument(1).type().kind().isFloating();
  }

  /** The entry, valid until the next call. With no pair it only keeps its id's row. */
  Bytes write(Bytes id, @Nullable Bytes form, @Nullable Pair given) {
    parts.clear();
    int pairFlags = given == null ? 0 : HAS_PAIR | (given.hasId ? HAS_KEY_ID : 0);
    parts.writeByte(pairFlags | (form == null ? 0 : HAS_FORM));
    if (form != null) {
      parts.writeBytes(form);
    }
    if (given != null) {
      parts.writeBytes(given.name);
      parts.writeLong(floating ? Long.reverseBytes(given.value) : given.value);
      if (given.hasId) {
        parts.writeLong(given.id);
      }
    }
    entry.clear();
    ByteSort.pack(id, parts.bytes(), entry);
    return entry.bytes();
  }

  /** The pair in an entry's value, valid until the next call. */
  @Nullable Pair read(Bytes value, Consumer<Bytes> forms) {
    int flags = in.reset(value).readByte();
    if ((flags & HAS_FORM) != 0) {
      forms.accept(in.readBytes());
    }
    if ((flags & HAS_PAIR) == 0) {
      return null;
    }
    pair.name.set(in.readBytes());
    pair.value = floating ? Long.reverseBytes(in.readLong()) : in.readLong();
    pair.hasId = (flags & HAS_KEY_ID) != 0;
    pair.id = pair.hasId ? in.readLong() : 0;
    return pair;
  }
}
