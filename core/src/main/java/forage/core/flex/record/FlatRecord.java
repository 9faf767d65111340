package forage.core.flex.record;

import forage.core.bytes.ByteKeys;
import forage.core.bytes.Bytes;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.objects.ObjectArrays;

/**
 * One record as distinct flattened keys, in order of first appearance. A record is gathered whole
 * before it is used, because a later value replaces an earlier one, and a fault at its end must
 * leave no trace of its beginning.
 */
public final class FlatRecord {
  private final Values values = new Values();

  /** The numbers of the record's keys. */
  private int[] order = new int[64];

  private int size;

  /** Keys are remembered from record to record, so that most records allocate nothing. */
  private Field[] known = new Field[0];

  private ByteKeys keys = new ByteKeys();
  private long number;

  FlatRecord() {}

  public int size() {
    return size;
  }

  public Field field(int index) {
    return known[order[index]];
  }

  public Values values() {
    return values;
  }

  void reset(Bytes json) {
    number++;
    size = 0;
    values.reset(json);
  }

  void forget() {
    keys = new ByteKeys();
    known = new Field[0];
  }

  /** The field of a key, which is the same until {@link #forget}. The key must never change. */
  Field fieldOf(Bytes key) {
    int count = keys.size();
    int keyNumber = keys.add(key);
    if (keyNumber == count) {
      known = ObjectArrays.grow(known, count + 1);
      known[count] = new Field(key, keyNumber);
      order = IntArrays.grow(order, count + 1);
    }
    return known[keyNumber];
  }

  /**
   * Gives a key its value. Any values after that one are its elements.
   *
   * @return false if this replaced an earlier value
   */
  boolean put(Field field, int value, long length) {
    boolean first = !field.isIn(number);
    if (first) {
      order[size++] = field.keyNumber();
    }
    field.set(number, value, values.size() - value - 1, length);
    return first;
  }
}
