package forage.core.flex.record;

import forage.core.bytes.Bytes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * A name as most JSON writes it, {@code "name":}, ready to be compared a word at a time. Two words
 * hold most names, and a longer one goes on in a chain.
 */
final class Spelling {
  /** How many bytes {@link #isAt} reads at once. */
  static final int BYTES = 2 * Long.BYTES;

  private final int length;
  private final long first;
  private final long second;
  private final long firstMask;
  private final long secondMask;
  private final @Nullable Spelling rest;

  private Spelling(ByteBuffer text, int from, int length, @Nullable Spelling rest) {
    this.length = length;
    this.rest = rest;
    first = text.getLong(from);
    second = text.getLong(from + Long.BYTES);
    firstMask = mask(length);
    secondMask = mask(length - Long.BYTES);
  }

  /** Null for a name that needs escapes, whose own bytes would mean something else. */
  static @Nullable Spelling of(Bytes name) {
    ByteBuffer text = ByteBuffer.allocate(name.length() + 2 * BYTES).order(ByteOrder.LITTLE_ENDIAN);
    text.put((byte) '"');
    for (int i = 0; i < name.length(); i++) {
      byte next = name.array()[name.offset() + i];
      if ((next & 0xff) < ' ' || next == '"' || next == '\\') {
        return null;
      }
      text.put(next);
    }
    int length = text.put((byte) '"').put((byte) ':').position();
    Spelling spelling = null;
    for (int from = (length - 1) / BYTES * BYTES; from >= 0; from -= BYTES) {
      spelling = new Spelling(text, from, length - from, spelling);
    }
    return spelling;
  }

  private static long mask(int bytes) {
    return bytes >= Long.BYTES ? -1 : (1L << (Byte.SIZE * Math.max(bytes, 0))) - 1;
  }

  int length() {
    return length;
  }

  /** Whether it stands at this place in little-endian text, which ends in {@link #BYTES} zeros. */
  boolean isAt(ByteBuffer text, int from) {
    return startsAt(text, from) && (rest == null || goesOnAt(text, from));
  }

  private boolean goesOnAt(ByteBuffer text, int from) {
    for (Spelling part = rest; part != null; part = part.rest) {
      if (!part.startsAt(text, from + length - part.length)) {
        return false;
      }
    }
    return true;
  }

  private boolean startsAt(ByteBuffer text, int at) {
    return (text.getLong(at) & firstMask) == first
        && (text.getLong(at + Long.BYTES) & secondMask) == second;
  }
}
