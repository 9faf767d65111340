package forage.core.sparse;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import forage.core.state.MergeableState;
import java.util.Arrays;
import java.util.Iterator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sums the frequencies of each key, however many keys there are. They come back by name. */
final class KeyTotals implements Iterable<NumberedKey>, MergeableState {
  private final long budget;
  private final NameCounts recent = new NameCounts();
  private final KeySort earlier;

  KeyTotals(long budget) {
    this.budget = budget;
    this.earlier = new KeySort(KeySort.BY_NAME, budget);
  }

  void add(Bytes name, long frequency) {
    if (frequency < 0) {
      throw new ForageException("key " + quote(name.toString()) + " has a negative frequency.");
    }
    recent.add(name, frequency);
    if (recent.estimatedBytes() > budget) {
      sortRecent();
    }
  }

  private void sortRecent() {
    recent.drain((name, count) -> earlier.add(new NumberedKey(name.copy(), count)));
  }

  /** Valid until the next key is added. */
  @Override
  public Iterator<NumberedKey> iterator() {
    sortRecent();
    Iterator<NumberedKey> parts = earlier.iterator();
    return NumberedKey.until(
        new Supplier<@Nullable NumberedKey>() {
          private @Nullable NumberedKey ahead = NumberedKey.next(parts);

          @Override
          public @Nullable NumberedKey get() {
            NumberedKey total = ahead;
            ahead = NumberedKey.next(parts);
            while (total != null && ahead != null && Arrays.equals(total.name(), ahead.name())) {
              total = new NumberedKey(total.name(), NameCounts.sum(total.number(), ahead.number()));
              ahead = NumberedKey.next(parts);
            }
            return total;
          }
        });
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
      // Each comes once from a task, so a hash table would seldom spare the sort one.
      NumberedKey key = NumberedKey.read(in);
      if (key.number() < 0) {
        throw ByteReader.damaged();
      }
      earlier.add(key);
    }
  }

  @Override
  public long estimatedBytes() {
    return recent.estimatedBytes() + earlier.estimatedBytes();
  }
}
