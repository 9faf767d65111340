package forage.core.sparse;

import forage.core.ForageException;
import forage.core.bytes.ByteKeys;
import forage.core.bytes.Bytes;
import forage.core.value.DataType;
import forage.core.value.ValueReader;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Counts the triples of each key, as the first step to an index. A triple that {@link
 * TripleToKvFunction} will not write earns its key nothing; it is that function which reports it.
 */
public final class KeyCounts {
  private final DataType keyType;
  private final KeyNames keys;
  private final ValueReader values;
  private final boolean floating;
  private ByteKeys names = new ByteKeys();
  private LongArrayList counts = new LongArrayList();

  public KeyCounts(ValueReader keys, ValueReader values) {
    TripleToKvFunction.DEFINITION.signature().checkArguments(Arrays.asList(keys, values));
    if (!keys.type().kind().isPrimitive()) {
      throw new ForageException(
          "an index's keys are of a primitive type, not " + keys.type() + ".");
    }
    this.keyType = keys.type();
    this.keys = new KeyNames(keys);
    this.values = values;
    this.floating = values.type().kind().isFloating();
  }

  public void add(@Nullable Object id, @Nullable Object key, @Nullable Object value) {
    if (id == null
        || value == null
        || values.isNull(value)
        || (floating && !Double.isFinite(values.asDouble(value)))) {
      return;
    }
    Bytes name = keys.ofNullable(key);
    if (name != null) {
      int entry = names.add(name);
      if (entry == counts.size()) {
        counts.add(1);
      } else {
        counts.set(entry, counts.getLong(entry) + 1);
      }
    }
  }

  /** Counts in the objects that {@link #drain} makes, which far outweigh the packed keys. */
  public long estimatedBytes() {
    return 2 * names.estimatedBytes() + 160L * counts.size();
  }

  /** Gives each key, as a plain value, with its count, and starts again from nothing. */
  public void drain(ObjLongConsumer<Object> out) {
    Bytes window = new Bytes();
    for (int entry = 0; entry < counts.size(); entry++) {
      out.accept(KeyNames.toKey(names.get(entry, window), keyType), counts.getLong(entry));
    }
    names = new ByteKeys();
    counts = new LongArrayList();
  }
}
