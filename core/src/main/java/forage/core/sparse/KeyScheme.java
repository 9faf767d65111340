package forage.core.sparse;

import static forage.core.ForageException.quote;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import forage.core.ForageException;
import forage.core.bytes.Bytes;
import forage.core.function.BadValues;
import forage.core.function.Call;
import forage.core.function.Counter;
import forage.core.sparse.SparseOptions.OnDuplicate;
import forage.core.sparse.SparseOptions.OnUnknownKey;
import forage.core.value.DataType;
import forage.core.value.Kind;
import forage.core.value.ValueReader;
import forage.core.value.ValueText;
import java.util.Comparator;
import java.util.Optional;
import org.apache.commons.codec.digest.MurmurHash3;
import org.jspecify.annotations.Nullable;

/**
 * How one call's keys are held in {@link Pairs}, and written. A pair is held under an id, a name,
 * or both; pairs are ordered by id, then by name.
 */
abstract class KeyScheme {
  private final ValueReader reader;

  KeyScheme(ValueReader reader) {
    this.reader = reader;
  }

  static KeyScheme of(Call call, BadValues badValues) {
    ValueReader keys = call.argument(0);
    Optional<IndexSource> index = IndexSource.of(call, keys.type());
    if (call.options().has(SparseOptions.NUM_FEATURES)) {
      if (index.isPresent() || keys.type().kind() == Kind.STRUCT) {
        throw new ForageException("numFeatures and an index both give ids. Choose one.");
      }
      return new Hashed(call, badValues);
    } else if (keys.type().kind() == Kind.STRUCT) {
      if (index.isPresent()) {
        throw new ForageException("the key comes with its id, so there is no use for index.");
      }
      return new Joined(call, badValues);
    } else if (index.isPresent()) {
      return new LookedUp(call, index.get(), badValues);
    }
    return keys.type().kind().isInteger() ? new Integers(keys) : new Named(keys, badValues);
  }

  boolean isNull(Object key) {
    return reader.isNull(key);
  }

  /** Adds the pair, or counts why it is left out. */
  abstract void add(Object key, long value, Pairs pairs);

  /** Whether pairs have names. */
  boolean keepsNames() {
    return false;
  }

  Comparator<byte[]> nameOrder() {
    return Bytes::compare;
  }

  /** What the KV text says for a key. */
  byte[] text(long id, byte @Nullable [] name) {
    return Long.toString(id).getBytes(US_ASCII);
  }

  /** A key, for a message. */
  String describe(long id, byte @Nullable [] name) {
    return "key " + quote(new String(text(id, name), UTF_8));
  }

  /** Integer keys, which stand for themselves. */
  private static final class Integers extends KeyScheme {
    private final ValueReader keys;

    Integers(ValueReader keys) {
      super(keys);
      this.keys = keys;
    }

    @Override
    void add(Object key, long value, Pairs pairs) {
      pairs.add(keys.asLong(key), null, value);
    }
  }

  /** Other keys, written as they are. */
  private static final class Named extends KeyScheme {
    private final ValueReader keys;
    private final KeyNames names;
    private final BadValues badValues;

    Named(ValueReader keys, BadValues badValues) {
      super(keys);
      this.keys = keys;
      this.names = new KeyNames(keys);
      this.badValues = badValues;
    }

    @Override
    void add(Object key, long value, Pairs pairs) {
      Bytes name = names.of(key);
      if (name == null) {
        badValues.rejectKey(keys.plain(key));
      } else {
        pairs.add(0, name.copy(), value);
      }
    }

    @Override
    boolean keepsNames() {
      return true;
    }

    @Override
    Comparator<byte[]> nameOrder() {
      return KeyNames.order(keys.type());
    }

    @Override
    byte[] text(long id, byte @Nullable [] name) {
      DataType type = keys.type();
      return type.kind().isFloating()
          ? ValueText.of(KeyNames.toKey(new Bytes().set(requireNonNull(name)), type))
              .getBytes(UTF_8)
          : requireNonNull(name);
    }
  }

  /** Keys whose id is a hash of their name. Stored rows depend on it, so it must never change. */
  private static final class Hashed extends KeyScheme {
    private final ValueReader keys;
    private final KeyNames names;
    private final long ids;
    private final BadValues badValues;

    Hashed(Call call, BadValues badValues) {
      super(call.argument(0));
      this.keys = call.argument(0);
      this.names = new KeyNames(keys);
      this.ids = call.options().get(SparseOptions.NUM_FEATURES);
      this.badValues = badValues;
    }

    @Override
    void add(Object key, long value, Pairs pairs) {
      Bytes name = names.of(key);
      if (name == null) {
        badValues.rejectKey(keys.plain(key));
      } else {
        long hash = MurmurHash3.hash32x86(name.array(), name.offset(), name.length(), 0);
        pairs.add(Math.abs(hash) % ids + 1, null, value);
      }
    }

    @Override
    String describe(long id, byte @Nullable [] name) {
      return "hashed id " + id;
    }
  }

  /** Keys that an index replaces by ids. */
  private abstract static class Indexed extends KeyScheme {
    private final boolean skipsUnknown;
    private final Counter skipped;

    Indexed(Call call) {
      super(call.argument(0));
      skipsUnknown = call.options().get(SparseOptions.ON_UNKNOWN_KEY) == OnUnknownKey.SKIP;
      skipped = call.environment().counter(SparseCounters.UNKNOWN_KEYS);
    }

    abstract String indexName();

    final void unknown(Bytes name) {
      if (!skipsUnknown) {
        throw IndexFaults.unknownKey(name.toString(), indexName());
      }
      skipped.add(1);
    }
  }

  /** Keys that are looked up in an index in memory. */
  private static final class LookedUp extends Indexed {
    private final ValueReader keys;
    private final KeyNames names;
    private final IndexSource source;
    private final BadValues badValues;

    LookedUp(Call call, IndexSource source, BadValues badValues) {
      super(call);
      this.keys = call.argument(0);
      this.names = new KeyNames(keys);
      this.source = source;
      this.badValues = badValues;
    }

    @Override
    void add(Object key, long value, Pairs pairs) {
      Bytes name = names.of(key);
      if (name == null) {
        badValues.rejectKey(keys.plain(key));
        return;
      }
      LoadedIndex index = source.index();
      int entry = index.find(name);
      if (entry < 0) {
        unknown(name);
      } else {
        pairs.add(index.id(entry), null, value);
      }
    }

    @Override
    String indexName() {
      return source.toString();
    }

    @Override
    String describe(long id, byte @Nullable [] name) {
      LoadedIndex index = source.index();
      return "key " + quote(index.name(index.find(id), new Bytes()).toString());
    }
  }

  /** Keys that the engine has joined to their ids: a struct of both, whose id may be null. */
  private static final class Joined extends Indexed {
    private final ValueReader struct;
    private final ValueReader keys;
    private final ValueReader ids;
    private final KeyNames names;
    private final BadValues badValues;

    /** A name is shuffled only for the error that has to show it. */
    private final boolean keepsNames;

    Joined(Call call, BadValues badValues) {
      super(call);
      this.struct = call.argument(0);
      this.keys = struct.fieldReader(0);
      this.ids = struct.fieldReader(1);
      this.names = new KeyNames(keys);
      this.badValues = badValues;
      this.keepsNames = call.options().get(SparseOptions.ON_DUPLICATE) == OnDuplicate.ERROR;
    }

    @Override
    boolean isNull(Object joined) {
      Object key = super.isNull(joined) ? null : struct.field(joined, 0);
      return key == null || keys.isNull(key);
    }

    @Override
    void add(Object joined, long value, Pairs pairs) {
      Object key = requireNonNull(struct.field(joined, 0));
      Object id = struct.field(joined, 1);
      Bytes name = names.of(key);
      if (name == null) {
        badValues.rejectKey(keys.plain(key));
      } else if (id == null || ids.isNull(id)) {
        unknown(name);
      } else {
        pairs.add(ids.asLong(id), keepsNames ? name.copy() : null, value);
      }
    }

    @Override
    boolean keepsNames() {
      return keepsNames;
    }

    @Override
    Comparator<byte[]> nameOrder() {
      return (unusedLeft, unusedRight) -> 0;
    }

    @Override
    String indexName() {
      return "the index";
    }

    @Override
    String describe(long id, byte @Nullable [] name) {
      return name == null ? "the key with id " + id : "key " + quote(new String(name, UTF_8));
    }
  }
}
