package forage.core.sparse;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.state.MergeableState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** Keys that come back in order, however many: what exceeds a budget waits in temporary files. */
final class KeySort implements Iterable<NumberedKey>, MergeableState {
  /** Numbering an index takes five sorts at once. */
  private static final long BUDGET_BYTES = Runtime.getRuntime().maxMemory() / 32;

  private static final int ENTRY_BYTES = 56;

  private final Comparator<NumberedKey> order;
  private final boolean sums;
  private final long budget;
  private final List<SpilledKeys> runs = new ArrayList<>();
  private List<NumberedKey> held = new ArrayList<>();
  private long heldBytes;

  KeySort(Comparator<NumberedKey> order, boolean sums, long budget) {
    this.order = order;
    this.sums = sums;
    this.budget = budget;
  }

  static KeySort by(Comparator<NumberedKey> order) {
    return new KeySort(order, /* sums= */ false, BUDGET_BYTES);
  }

  /** Sorts by name, and gives each name once, with the sum of its numbers. */
  static KeySort summing() {
    return new KeySort(NumberedKey.BY_NAME, /* sums= */ true, BUDGET_BYTES);
  }

  void add(NumberedKey key) {
    held.add(key);
    heldBytes += bytesOf(key);
    if (heldBytes > budget) {
      condense();
      if (heldBytes > budget / 2) {
        runs.add(new SpilledKeys(held));
        held = new ArrayList<>();
        heldBytes = 0;
      }
    }
  }

  private void condense() {
    held.sort(order);
    Iterator<NumberedKey> sorted = new Merge(Collections.singletonList(held));
    held = new ArrayList<>();
    sorted.forEachRemaining(held::add);
    heldBytes = held.stream().mapToLong(KeySort::bytesOf).sum();
  }

  private static long bytesOf(NumberedKey key) {
    return ENTRY_BYTES + (long) key.name().length;
  }

  /** Valid until the next key is added. */
  @Override
  public Iterator<NumberedKey> iterator() {
    held.sort(order);
    List<Iterable<NumberedKey>> all = new ArrayList<>(runs);
    all.add(held);
    return new Merge(all);
  }

  @Override
  public void writeTo(ByteWriter out) {
    for (NumberedKey key : this) {
      out.writeByte(1);
      key.writeTo(out);
    }
    out.writeByte(0);
  }

  @Override
  public void mergeFrom(ByteReader in) {
    while (in.readByte() != 0) {
      add(NumberedKey.read(in));
    }
  }

  @Override
  public long estimatedBytes() {
    return heldBytes;
  }

  /** Sorted runs as one. */
  private final class Merge implements Iterator<NumberedKey> {
    private final PriorityQueue<Map.Entry<NumberedKey, Iterator<NumberedKey>>> heads =
        new PriorityQueue<>(Map.Entry.comparingByKey(order));

    Merge(List<? extends Iterable<NumberedKey>> sorted) {
      sorted.forEach(run -> advance(run.iterator()));
    }

    @Override
    public boolean hasNext() {
      return !heads.isEmpty();
    }

    @Override
    public NumberedKey next() {
      NumberedKey key = take();
      while (sums && hasNext() && order.compare(key, heads.element().getKey()) == 0) {
        long sum = key.number() + take().number();
        key = new NumberedKey(key.name(), sum < 0 ? Long.MAX_VALUE : sum);
      }
      return key;
    }

    private NumberedKey take() {
      Map.Entry<NumberedKey, Iterator<NumberedKey>> head = heads.remove();
      advance(head.getValue());
      return head.getKey();
    }

    private void advance(Iterator<NumberedKey> run) {
      if (run.hasNext()) {
        heads.add(new java.util.AbstractMap.SimpleImmutableEntry<>(run.next(), run));
      }
    }
  }
}
