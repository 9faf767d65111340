package forage.core.sparse;

import forage.core.bytes.Bytes;
import forage.core.function.BadValues;
import forage.core.function.Call;
import forage.core.function.Counter;
import forage.core.value.Kind;
import forage.core.value.ValueReader;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the engine's keys and values, and decides which of them make a pair. */
final class PairReader {
  /** Reads a struct of a key and its id, if the engine has joined them. */
  private final @Nullable ValueReader joined;

  private final ValueReader keys;
  private final KeyNames names;
  private final ValueReader values;
  private final boolean floating;
  private final Counter nulls;
  private final Consumer<String> badValues;
  private final Pair pair = new Pair();

  PairReader(ValueReader keys, ValueReader values, Counter nulls, Consumer<String> badValues) {
    this.joined = keys.type().kind() == Kind.STRUCT ? keys : null;
    this.keys = joined == null ? keys : keys.fieldReader(0);
    this.names = new KeyNames(this.keys);
    this.values = values;
    this.floating = values.type().kind().isFloating();
    this.nulls = nulls;
    this.badValues = badValues;
  }

  /** For a call whose arguments are a key and a value. */
  static PairReader of(Call call) {
    return new PairReader(
        call.argument(0),
        call.argument(1),
        call.environment().counter(SparseCounters.NULL_TRIPLES),
        new BadValues(call)::reject);
  }

  /** The pair, valid until the next call, or null once it is counted why there is none. */
  @Nullable Pair read(@Nullable Object key, @Nullable Object value) {
    Object plainKey = joined == null || key == null ? key : readJoined(joined, key);
    if (plainKey == null || value == null || keys.isNull(plainKey) || values.isNull(value)) {
      nulls.add(1);
      return null;
    } else if (floating) {
      double number = values.asDouble(value);
      if (!Double.isFinite(number)) {
        badValues.accept("the value " + number + " is no finite number");
        return null;
      }
      pair.value = Double.doubleToLongBits(number);
    } else {
      pair.value = values.asLong(value);
    }
    Bytes name = names.of(plainKey);
    if (name == null) {
      badValues.accept(keys.plain(plainKey) + " cannot be a key");
      return null;
    }
    pair.name.set(name);
    return pair;
  }

  /** Notes the id, and returns the key. */
  private @Nullable Object readJoined(ValueReader struct, Object both) {
    ValueReader ids = struct.fieldReader(1);
    Object id = struct.field(both, 1);
    pair.hasId = id != null && !ids.isNull(id);
    pair.id = id != null && pair.hasId ? ids.asLong(id) : 0;
    return struct.field(both, 0);
  }
}
