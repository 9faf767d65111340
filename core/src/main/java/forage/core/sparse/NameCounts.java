package forage.core.sparse;

import forage.core.bytes.ByteKeys;
import forage.core.bytes.Bytes;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.function.ObjLongConsumer;

/** How often each name came, in memory. */
final class NameCounts {
  private ByteKeys names = new ByteKeys();
  private LongArrayList counts = new LongArrayList();

  /** The sum of two counts, which stops at the largest long. */
  static long sum(long left, long right) {
    return left + right < 0 ? Long.MAX_VALUE : left + right;
  }

  void add(Bytes name, long count) {
    int entry = names.add(name);
    if (entry == counts.size()) {
      counts.add(count);
    } else {
      counts.set(entry, sum(counts.getLong(entry), count));
    }
  }

  int size() {
    return counts.size();
  }

  long estimatedBytes() {
    return names.estimatedBytes() + 12L * counts.size();
  }

  /** Gives each name with its count, and starts again from nothing. */
  void drain(ObjLongConsumer<Bytes> out) {
    Bytes window = new Bytes();
    for (int entry = 0; entry < counts.size(); entry++) {
      out.accept(names.get(entry, window), counts.getLong(entry));
    }
    names = new ByteKeys();
    counts = new LongArrayList();
  }
}
