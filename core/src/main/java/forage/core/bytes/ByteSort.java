package forage.core.bytes;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.ObjectHeapPriorityQueue;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives entries back in order of their keys' unsigned bytes, however many there are. They lie end
 * to end in one array until the owner has them {@linkplain #spill spill} to a temporary file.
 */
public final class ByteSort {
  /** A sorted long holds four bytes of a key, how many it has left (up to 5), and its entry. */
  private static final int DIGIT_BYTES = 4;

  private static final int REST_BITS = 3;
  private static final int ENTRY_BITS = 28;
  private static final int ENTRY_MASK = (1 << ENTRY_BITS) - 1;

  /** Keeps the array, and the number of entries, within their limits whatever the budget. */
  private static final int MOST_HELD_BYTES = 1 << ENTRY_BITS;

  private final ByteWriter held = new ByteWriter();
  private final IntArrayList keyStarts = new IntArrayList();
  private final IntArrayList keyEnds = new IntArrayList();
  private @Nullable RunFile runs;

  /** Packs an entry, for {@link #addAll}. */
  public static void pack(Bytes key, Bytes value, ByteWriter out) {
    out.writeBytes(key);
    out.writeBytes(value);
  }

  public void add(Bytes key, Bytes value) {
    int from = held.length();
    pack(key, value, held);
    findEntries(from);
  }

  /** Adds entries that were {@linkplain #pack packed} end to end. */
  public void addAll(Bytes packed) {
    int from = held.length();
    held.append(packed);
    findEntries(from);
  }

  private void findEntries(int from) {
    ByteReader in = new ByteReader().reset(held.bytes().array(), from, held.length() - from);
    while (in.hasMore()) {
      Bytes key = in.readBytes();
      keyStarts.add(key.offset());
      keyEnds.add(key.offset() + key.length());
      in.readBytes();
    }
    if (held.length() > MOST_HELD_BYTES) {
      spill();
    }
  }

  /** The heap that the entries take, with room to grow and to be sorted. */
  public long heldBytes() {
    return 2L * held.length() + 20L * keyStarts.size();
  }

  /** Moves what is held to the file. */
  public void spill() {
    if (runs == null) {
      runs = new RunFile();
    }
    runs.add(new Held());
    clearHeld();
  }

  /** All entries. The cursor is valid until this sort changes. */
  public Entries sorted() {
    if (runs == null) {
      return new Held();
    }
    List<Entries> parts = runs.read();
    parts.add(new Held());
    return new Merge(parts);
  }

  /** Drops every entry, and the file. */
  public void clear() {
    clearHeld();
    if (runs != null) {
      runs.close();
      runs = null;
    }
  }

  private void clearHeld() {
    held.clear();
    keyStarts.clear();
    keyEnds.clear();
  }

  /** Sorts by the keys' first bytes, then each range of ties by the next ones, and so on. */
  private long[] order() {
    long[] order = new long[keyStarts.size()];
    Arrays.setAll(order, entry -> entry);
    IntArrayList ranges = IntArrayList.of(0, order.length, 0);
    while (!ranges.isEmpty()) {
      int depth = ranges.popInt();
      int to = ranges.popInt();
      int from = ranges.popInt();
      for (int i = from; i < to; i++) {
        int entry = (int) order[i] & ENTRY_MASK;
        order[i] = digit(entry, depth) << ENTRY_BITS | entry;
      }
      Arrays.sort(order, from, to);
      while (from < to) {
        long digit = order[from] >>> ENTRY_BITS;
        int end = from + 1;
        while (end < to && order[end] >>> ENTRY_BITS == digit) {
          end++;
        }
        if (end - from > 1 && digit % (1 << REST_BITS) > DIGIT_BYTES) {
          ranges.push(from);
          ranges.push(end);
          ranges.push(depth + DIGIT_BYTES);
        }
        from = end;
      }
    }
    return order;
  }

  private long digit(int entry, int depth) {
    byte[] array = held.bytes().array();
    int start = keyStarts.getInt(entry) + depth;
    int rest = keyEnds.getInt(entry) - start;
    long digit = 0;
    for (int i = 0; i < DIGIT_BYTES; i++) {
      digit = digit << Byte.SIZE | (i < rest ? array[start + i] & 0xff : 0);
    }
    return digit << REST_BITS | Math.min(rest, DIGIT_BYTES + 1);
  }

  /** The entries in memory. */
  private final class Held implements Entries {
    private final long[] order = order();
    private final byte[] array = held.bytes().array();
    private final ByteReader in = new ByteReader();
    private final Bytes key = new Bytes();
    private Bytes value = key;
    private int position;

    @Override
    public boolean next() {
      if (position == order.length) {
        return false;
      }
      int entry = (int) order[position++] & ENTRY_MASK;
      int start = keyStarts.getInt(entry);
      int end = keyEnds.getInt(entry);
      key.set(array, start, end - start);
      value = in.reset(array, end, held.length() - end).readBytes();
      return true;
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

  /** Sorted parts as one. */
  private static final class Merge implements Entries {
    private final ObjectHeapPriorityQueue<Entries> parts =
        new ObjectHeapPriorityQueue<>(
            (left, right) -> Bytes.compareWindows(left.key(), right.key()));
    private boolean started;

    Merge(List<Entries> sorted) {
      for (Entries part : sorted) {
        if (part.next()) {
          parts.enqueue(part);
        }
      }
    }

    @Override
    public boolean next() {
      if (started && !parts.isEmpty()) {
        if (parts.first().next()) {
          parts.changed();
        } else {
          parts.dequeue();
        }
      }
      started = true;
      return !parts.isEmpty();
    }

    @Override
    public Bytes key() {
      return parts.first().key();
    }

    @Override
    public Bytes value() {
      return parts.first().value();
    }
  }
}
