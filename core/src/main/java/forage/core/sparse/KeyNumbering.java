package forage.core.sparse;

import static java.nio.charset.StandardCharsets.UTF_8;

import forage.core.bytes.Bytes;
import forage.core.value.DataType;
import java.util.Comparator;
import java.util.Iterator;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes an index from the keys' frequencies and, if there is one, a given index, which it checks
 * and never renumbers. It holds no key itself: all lie in sorts that the engine may spill to disk.
 */
public final class KeyNumbering {

  private static final Comparator<NumberedKey> BY_NAME =
      Comparator.comparing(NumberedKey::name, Bytes::compare);
  private static final Comparator<NumberedKey> BY_NUMBER =
      Comparator.comparingLong(NumberedKey::number);

  /** Keys that come back in order. */
  public interface Sort extends Iterable<NumberedKey> {
    void add(NumberedKey key);
  }

  private final DataType keyType;
  private final IdRules rules;
  private final Function<Comparator<NumberedKey>, Sort> sorts;
  private final Sort counted;
  private final Sort givenByName;
  private final Sort givenById;

  /**
   * Starts an index.
   *
   * @param keyType the given index's key type, or else the data's
   */
  public KeyNumbering(
      DataType keyType, IdRules rules, Function<Comparator<NumberedKey>, Sort> sorts) {
    this.keyType = keyType;
    this.rules = rules;
    this.sorts = sorts;
    counted = sorts.apply(BY_NAME);
    givenByName = sorts.apply(BY_NAME);
    givenById = sorts.apply(BY_NUMBER.thenComparing(BY_NAME));
  }

  /** Takes a key of the data. Each comes once. */
  public void addCounted(Bytes name, long frequency) {
    if (rules.isFrequentEnough(frequency)) {
      counted.add(new NumberedKey(name.copy(), frequency));
    }
  }

  /** Takes a row of the given index. */
  public void addGiven(@Nullable Bytes name, @Nullable Long id) {
    if (name == null || id == null) {
      throw IndexFaults.incompleteRow();
    }
    NumberedKey key = new NumberedKey(name.copy(), id);
    givenByName.add(key);
    givenById.add(key);
  }

  /** Gives the whole index in order of id, with each key as a plain value. */
  public void finish(boolean extendsGiven, ObjLongConsumer<Object> out) {
    NumberedKey last = null;
    for (NumberedKey key : givenById) {
      if (last != null && last.number() == key.number() && BY_NAME.compare(last, key) != 0) {
        throw IndexFaults.idWithTwoKeys(key.number(), text(last), text(key));
      }
      out.accept(plain(key), key.number());
      last = key;
    }
    if (extendsGiven && last == null) {
      throw IndexFaults.empty();
    }
    Long lastId = last == null ? null : last.number();
    long position = 0;
    for (NumberedKey key : chosen()) {
      out.accept(plain(key), rules.id(lastId, ++position));
    }
  }

  /** The keys that earn an id, in the order of their ids. */
  private Sort chosen() {
    Comparator<NumberedKey> byKey =
        Comparator.comparing(NumberedKey::name, KeyNames.order(keyType));
    Sort chosen = sorts.apply(byKey);
    if (!rules.limitsKeys()) {
      addNewKeys(chosen);
      return chosen;
    }

    Sort ranked = sorts.apply(BY_NUMBER.reversed().thenComparing(byKey));
    addNewKeys(ranked);
    Iterator<NumberedKey> keys = ranked.iterator();
    for (long rank = 1; rules.hasRoomFor(rank) && keys.hasNext(); rank++) {
      chosen.add(keys.next());
    }
    return chosen;
  }

  /** Walks both sides in order of name, which also shows a key that the given index repeats. */
  private void addNewKeys(Sort to) {
    Iterator<NumberedKey> given = givenByName.iterator();
    NumberedKey known = next(given, null);
    for (NumberedKey key : counted) {
      while (known != null && BY_NAME.compare(known, key) < 0) {
        known = next(given, known);
      }
      if (known == null || BY_NAME.compare(known, key) != 0) {
        to.add(key);
      }
    }
    while (known != null) {
      known = next(given, known);
    }
  }

  private static @Nullable NumberedKey next(
      Iterator<NumberedKey> given, @Nullable NumberedKey previous) {
    NumberedKey key = given.hasNext() ? given.next() : null;
    if (key != null && previous != null && BY_NAME.compare(previous, key) == 0) {
      throw IndexFaults.keyWithTwoIds(text(key), previous.number(), key.number());
    }
    return key;
  }

  private Object plain(NumberedKey key) {
    return KeyNames.toKey(new Bytes().set(key.name()), keyType);
  }

  private static String text(NumberedKey key) {
    return new String(key.name(), UTF_8);
  }
}
