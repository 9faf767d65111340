package forage.core.sparse;

import forage.core.ForageException;
import forage.core.bytes.Bytes;
import forage.core.value.DataType;
import forage.core.value.ValueReader;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Counts the triples of each key, for an index that is made apart from its rows. A triple that
 * {@link TripleToKvFunction} will not write earns its key nothing; it is that function which
 * reports it.
 */
public final class KeyCounts {
  private final Function<Bytes, Object> parser;
  private final PairReader pairs;
  private final NameCounts counts = new NameCounts();

  public KeyCounts(ValueReader keys, ValueReader values) {
    TripleToKvFunction.DEFINITION.signature().checkArguments(Arrays.asList(keys, values));
    requireIndexable(keys.type());
    this.parser = KeyNames.parser(keys.type());
    this.pairs = new PairReader(keys, values, unreported -> {}, unreported -> {});
  }

  static void requireIndexable(DataType keyType) {
    if (!keyType.kind().isPrimitive()) {
      throw new ForageException("an index's keys are of a primitive type, not " + keyType + ".");
    }
  }

  public void add(@Nullable Object id, @Nullable Object key, @Nullable Object value) {
    Pair pair = id == null ? null : pairs.read(key, value);
    if (pair != null) {
      counts.add(pair.name, 1);
    }
  }

  /** Counts in the objects that {@link #drain} makes, which far outweigh the packed keys. */
  public long estimatedBytes() {
    return 2 * counts.estimatedBytes() + 140L * counts.size();
  }

  /** Gives each key, as a plain value, with its count, and starts again from nothing. */
  public void drain(ObjLongConsumer<Object> out) {
    counts.drain((name, count) -> out.accept(parser.apply(name), count));
  }
}
