package forage.core.sparse;

import static forage.core.ForageException.quote;
import static forage.core.sparse.NumberedKey.BY_NAME;
import static forage.core.sparse.NumberedKey.BY_NUMBER;

import forage.core.ForageException;
import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import forage.core.state.MergeableState;
import forage.core.value.Column;
import forage.core.value.DataType;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes an index from the keys' frequencies and, if there is one, a given index, which it checks
 * and never renumbers. The keys lie in sorts that spill to disk.
 */
public final class KeyNumbering implements MergeableState {
  private final DataType keyType;
  private final IdRules rules;
  private final KeySort counted = KeySort.summing();
  private final KeySort given = KeySort.by(BY_NAME.thenComparing(BY_NUMBER));

  /**
   * Starts an index.
   *
   * @param keyType the given index's key type, or else the data's
   */
  public KeyNumbering(DataType keyType, IdRules rules) {
    this.keyType = keyType;
    this.rules = rules;
  }

  /** A row of an index whose keys have this type. */
  public static DataType row(DataType keyType) {
    return DataType.struct(new Column("key", keyType), new Column("key_id", DataType.BIGINT));
  }

  /** Takes a key of the data. One that comes again has the sum of its frequencies. */
  public void addCounted(Bytes name, long frequency) {
    if (frequency < 0) {
      throw new ForageException("key " + quote(name.toString()) + " has a negative frequency.");
    }
    counted.add(new NumberedKey(name.copy(), frequency));
  }

  /** Takes a row of the given index. */
  public void addGiven(@Nullable Bytes name, @Nullable Long id) {
    if (name == null || id == null) {
      throw IndexFaults.incompleteRow();
    }
    given.add(new NumberedKey(name.copy(), id));
  }

  /** The whole index as plain {@link #row}s in order of id, to be read from start to end. */
  public List<Object> finish(boolean extendsGiven) {
    KeySort index = KeySort.by(BY_NUMBER.thenComparing(BY_NAME));
    given.forEach(index::add);
    int size = 0;
    NumberedKey last = null;
    for (NumberedKey key : index) {
      if (last != null && last.number() == key.number() && BY_NAME.compare(last, key) != 0) {
        throw IndexFaults.idWithTwoKeys(key.number(), last.text(), key.text());
      }
      last = key;
      size++;
    }
    if (extendsGiven && last == null) {
      throw IndexFaults.empty();
    }
    Long lastId = last == null ? null : last.number();
    int added = 0;
    for (NumberedKey key : chosen()) {
      index.add(new NumberedKey(key.name(), rules.id(lastId, ++added)));
    }
    return new SortedView(
        index, Math.addExact(size, added), key -> Arrays.asList(plain(key), key.number()));
  }

  /** The keys that earn an id, in the order of their ids. */
  private KeySort chosen() {
    Comparator<NumberedKey> byKey =
        Comparator.comparing(NumberedKey::name, KeyNames.order(keyType));
    KeySort chosen = KeySort.by(byKey);
    if (!rules.limitsKeys()) {
      addNewKeys(chosen);
      return chosen;
    }
    KeySort ranked = KeySort.by(BY_NUMBER.reversed().thenComparing(byKey));
    addNewKeys(ranked);
    Iterator<NumberedKey> keys = ranked.iterator();
    for (long rank = 1; rules.hasRoomFor(rank) && keys.hasNext(); rank++) {
      chosen.add(keys.next());
    }
    return chosen;
  }

  /** Walks both sides in order of name, which also shows a key that the given index repeats. */
  private void addNewKeys(KeySort to) {
    Iterator<NumberedKey> rest = given.iterator();
    NumberedKey known = next(rest, null);
    for (NumberedKey key : counted) {
      while (known != null && BY_NAME.compare(known, key) < 0) {
        known = next(rest, known);
      }
      boolean isNew = known == null || BY_NAME.compare(known, key) != 0;
      if (isNew && rules.isFrequentEnough(key.number())) {
        plain(key); // A key that the index's type would change fails here, before it is sorted.
        to.add(key);
      }
    }
    while (known != null) {
      known = next(rest, known);
    }
  }

  private static @Nullable NumberedKey next(
      Iterator<NumberedKey> rest, @Nullable NumberedKey previous) {
    NumberedKey key = rest.hasNext() ? rest.next() : null;
    if (key != null && previous != null && BY_NAME.compare(previous, key) == 0) {
      throw IndexFaults.keyWithTwoIds(key.text(), previous.number(), key.number());
    }
    return key;
  }

  private Object plain(NumberedKey key) {
    return KeyNames.toKey(new Bytes().set(key.name()), keyType);
  }

  @Override
  public void writeTo(ByteWriter out) {
    counted.writeTo(out);
    given.writeTo(out);
  }

  @Override
  public void mergeFrom(ByteReader in) {
    counted.mergeFrom(in);
    given.mergeFrom(in);
  }

  @Override
  public long estimatedBytes() {
    return counted.estimatedBytes() + given.estimatedBytes();
  }
}
