package forage.core.sparse;

import static java.util.Objects.requireNonNull;

import forage.core.ForageException;
import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.state.MergeableState;
import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * One row's pairs, in flat arrays. Adding appends. The pairs are sorted and their repeats condensed
 * only when large arrays fill, and at the end, so memory follows the distinct keys.
 */
final class Pairs implements MergeableState {
  private static final int FIRST_CAPACITY = 4;
  private static final int WORTH_CONDENSING = 128;

  private final KeyScheme keys;
  private final ValueRule rule;

  /** Pair n has its id at 2n and its value at 2n + 1. */
  private long[] slots = new long[2 * FIRST_CAPACITY];

  private byte @Nullable [] @Nullable [] names;
  private int size;
  private long nameBytes;

  /** The triples that the pairs stand for. */
  private long triples;

  Pairs(KeyScheme keys, ValueRule rule) {
    this.keys = keys;
    this.rule = rule;
    names = keys.keepsNames() ? new byte[FIRST_CAPACITY][] : null;
  }

  void add(long id, byte @Nullable [] name, long value) {
    append(id, name, value);
    triples++;
  }

  private void append(long id, byte @Nullable [] name, long value) {
    int capacity = slots.length / 2;
    if (size == capacity) {
      if (capacity >= WORTH_CONDENSING) {
        condense();
      }
      if (size > capacity / 2) {
        slots = Arrays.copyOf(slots, Math.multiplyExact(capacity, 4));
        names = names == null ? null : Arrays.copyOf(names, 2 * capacity);
      }
    }
    put(id, name, value);
  }

  private void put(long id, byte @Nullable [] name, long value) {
    slots[2 * size] = id;
    slots[2 * size + 1] = value;
    if (names != null) {
      names[size] = name;
      nameBytes += 24 + requireNonNull(name).length;
    }
    size++;
  }

  private long id(int pair) {
    return slots[2 * pair];
  }

  private long value(int pair) {
    return slots[2 * pair + 1];
  }

  private byte @Nullable [] name(int pair) {
    return names == null ? null : names[pair];
  }

  /** Sorts the pairs, and leaves each key as few values as hold its result exactly. */
  private void condense() {
    Comparator<byte[]> nameOrder = keys.nameOrder();
    it.unimi.dsi.fastutil.Arrays.quickSort(0, size, (a, b) -> compare(a, b, nameOrder), this::swap);
    int count = size;
    size = 0;
    nameBytes = 0;
    int from = 0;
    while (from < count) {
      int to = endOfKey(from, count, nameOrder);
      long id = id(from);
      byte[] name = name(from);
      if (to - from == 1) {
        put(id, name, value(from));
      } else if (rule.refusesDuplicates()) {
        throw new ForageException(
            keys.describe(id, name)
                + " comes twice in one row. Set onDuplicate to sum, min or max to merge repeats.");
      } else {
        rule.condense(this::value, from, to, value -> put(id, name, value));
      }
      from = to;
    }
    if (names != null) {
      Arrays.fill(names, size, count, null);
    }
  }

  private int endOfKey(int from, int count, Comparator<byte[]> nameOrder) {
    int to = from + 1;
    while (to < count && compare(from, to, nameOrder) == 0) {
      to++;
    }
    return to;
  }

  private int compare(int left, int right, Comparator<byte[]> nameOrder) {
    int byId = Long.compare(id(left), id(right));
    return byId != 0 || names == null ? byId : nameOrder.compare(names[left], names[right]);
  }

  private void swap(int left, int right) {
    long id = id(left);
    long value = value(left);
    slots[2 * left] = id(right);
    slots[2 * left + 1] = value(right);
    slots[2 * right] = id;
    slots[2 * right + 1] = value;
    if (names != null) {
      byte[] name = names[left];
      names[left] = names[right];
      names[right] = name;
    }
  }

  /** Writes the pairs in order, and returns how many repeats were merged since the last time. */
  long print(KvWriter out) {
    condense();
    Comparator<byte[]> nameOrder = keys.nameOrder();
    ByteWriter key = new ByteWriter();
    ByteWriter value = new ByteWriter();
    long written = 0;
    int from = 0;
    while (from < size) {
      int to = endOfKey(from, size, nameOrder);
      key.clear();
      value.clear();
      if (!rule.write(this::value, from, to, value)) {
        throw new ForageException(
            "the sum for "
                + keys.describe(id(from), name(from))
                + (rule.isFloating()
                    ? " overflows a double."
                    : " overflows a bigint. Cast the values to double."));
      }
      keys.write(id(from), name(from), key);
      out.add(key.bytes(), value.bytes());
      written++;
      from = to;
    }
    long merged = triples - written;
    triples = written;
    return merged;
  }

  @Override
  public void writeTo(ByteWriter out) {
    out.writeLong(triples);
    out.writeLong(size);
    for (int pair = 0; pair < size; pair++) {
      out.writeLong(id(pair));
      if (names != null) {
        out.writeBytes(requireNonNull(names[pair]));
      }
      if (rule.isFloating()) {
        out.writeDouble(Double.longBitsToDouble(value(pair)));
      } else {
        out.writeLong(value(pair));
      }
    }
  }

  @Override
  public void mergeFrom(ByteReader in) {
    triples += in.readLong();
    for (int count = in.readCount(); count > 0; count--) {
      long id = in.readLong();
      byte[] name = names == null ? null : in.readBytes().copy();
      append(id, name, rule.isFloating() ? readFinite(in) : in.readLong());
    }
  }

  private static long readFinite(ByteReader in) {
    double value = in.readDouble();
    if (!Double.isFinite(value)) {
      throw ByteReader.damaged();
    }
    return Double.doubleToLongBits(value);
  }

  @Override
  public long estimatedBytes() {
    return 64 + 8L * slots.length + (names == null ? 0 : 16 + 4L * names.length + nameBytes);
  }
}
