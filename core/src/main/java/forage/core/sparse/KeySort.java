package forage.core.sparse;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteSort;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Entries;
import forage.core.state.MergeableState;
import java.util.Iterator;

/** Keys that come back in order, however many: what exceeds a budget waits in a temporary file. */
final class KeySort implements Iterable<NumberedKey>, MergeableState {
  /** Numbering an index takes six sorts at once. */
  static final long BUDGET_BYTES = Runtime.getRuntime().maxMemory() / 32;

  static final Order BY_NAME = (key, out) -> out.append(key.name());

  static final Order BY_NUMBER = (key, out) -> out.appendSortable(key.number());

  /** Writes bytes that sort as the keys should. */
  @FunctionalInterface
  interface Order {
    void write(NumberedKey key, ByteWriter out);

    /** Breaks ties, for an order that writes as many bytes for every key. */
    default Order then(Order next) {
      return (key, out) -> {
        write(key, out);
        next.write(key, out);
      };
    }
  }

  private final Order order;
  private final long budget;
  private final ByteSort entries = new ByteSort();
  private final ByteWriter rank = new ByteWriter();
  private final ByteWriter packed = new ByteWriter();
  private long size;

  KeySort(Order order, long budget) {
    this.order = order;
    this.budget = budget;
  }

  static KeySort by(Order order) {
    return new KeySort(order, BUDGET_BYTES);
  }

  void add(NumberedKey key) {
    rank.clear();
    order.write(key, rank);
    packed.clear();
    key.writeTo(packed);
    entries.add(rank.bytes(), packed.bytes());
    size++;
    if (entries.heldBytes() > budget) {
      entries.spill();
    }
  }

  long size() {
    return size;
  }

  /** Valid until the next key is added. */
  @Override
  public Iterator<NumberedKey> iterator() {
    Entries sorted = entries.sorted();
    ByteReader in = new ByteReader();
    return NumberedKey.until(
        () -> sorted.next() ? NumberedKey.read(in.reset(sorted.value())) : null);
  }

  @Override
  public void writeTo(ByteWriter out) {
    out.writeLong(size);
    forEach(key -> key.writeTo(out));
  }

  @Override
  public void mergeFrom(ByteReader in) {
    for (int count = in.readCount(); count > 0; count--) {
      add(NumberedKey.read(in));
    }
  }

  @Override
  public long estimatedBytes() {
    return entries.heldBytes();
  }
}
