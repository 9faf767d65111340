package forage.core.flex.record;

import forage.core.bytes.ByteKeys;
import forage.core.bytes.Bytes;
import java.util.ArrayList;
import java.util.List;

/**
 * One record as distinct flattened keys, in order of first appearance. A record is gathered whole
 * before it is used, because a later value replaces an earlier one, and a fault at its end must
 * leave no trace of its beginning.
 */
public final class FlatRecord {
  private final Values values = new Values();
  private final List<Field> fields = new ArrayList<>();

  /** Keys are remembered from record to record, so that most records allocate nothing. */
  private final List<Field> known = new ArrayList<>();

  private ByteKeys keys = new ByteKeys();
  private long number;

  FlatRecord() {}

  public int size() {
    return fields.size();
  }

  public Field field(int index) {
    return fields.get(index);
  }

  public Values values() {
    return values;
  }

  void reset(Bytes json) {
    number++;
    fields.clear();
    values.reset(json);
  }

  void forget() {
    keys = new ByteKeys();
    known.clear();
  }

  /** The field of a key, which is the same until {@link #forget}. The key must never change. */
  Field fieldOf(Bytes key) {
    int keyNumber = keys.add(key);
    if (keyNumber == known.size()) {
      known.add(new Field(key));
    }
    return known.get(keyNumber);
  }

  /**
   * Gives a key its value. Any values after that one are its elements.
   *
   * @return false if this replaced an earlier value
   */
  boolean put(Field field, int value, long length) {
    boolean first = !field.isIn(number);
    if (first) {
      fields.add(field);
    }
    field.set(number, value, values.size() - value - 1, length);
    return first;
  }
}
