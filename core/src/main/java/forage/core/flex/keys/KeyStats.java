package forage.core.flex.keys;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import forage.core.flex.record.Field;
import forage.core.flex.record.JsonKind;
import forage.core.flex.record.ValueForm;
import forage.core.flex.record.Values;
import forage.core.types.TypeGuess;
import forage.core.value.DataType;
import org.jspecify.annotations.Nullable;

/** What has been seen of one key's values. */
final class KeyStats {
  /** This object, its guess and the guess of its elements. */
  static final int ESTIMATED_BYTES = 120;

  private final TypeGuess type = new TypeGuess();
  private long frequency;
  private long nulls;
  private long maxLength;
  private boolean nested;

  /** The set of the {@link ValueForm}s whose values can no longer change the type. */
  private int spentForms;

  void add(Field field, Values values, boolean untypedText, Bytes window) {
    int form = values.form(field.value());
    frequency++;
    nulls += form == ValueForm.NULL ? 1 : 0;
    maxLength = Math.max(maxLength, field.length());
    if ((spentForms & 1 << form) == 0) {
      addType(field, values, untypedText, window);
      spentForms |=
          ((1 << form) & ValueForm.OF_ONE_TYPE) | (type.isSettled() ? ValueForm.SCALARS : 0);
    }
  }

  private void addType(Field field, Values values, boolean untypedText, Bytes window) {
    JsonKind kind = values.kind(field.value());
    if (kind == JsonKind.ARRAY) {
      nested = true;
      TypeGuess elements = type.addArray();
      for (int i = 0; i < field.elementCount() && !elements.isSettled(); i++) {
        widen(elements, values, field.element(i), untypedText, window);
      }
    } else if (kind == JsonKind.OBJECT) {
      nested = true;
      type.addOther();
    } else if (!type.isSettled()) {
      widen(type, values, field.value(), untypedText, window);
    }
  }

  private static void widen(
      TypeGuess guess, Values values, int value, boolean untypedText, Bytes window) {
    JsonKind kind = values.kind(value);
    if (kind == JsonKind.STRING && !untypedText) {
      guess.addString(values.text(value, window));
    } else if (kind == JsonKind.BOOLEAN) {
      guess.addBoolean();
    } else if (kind.isNested()) {
      guess.addOther();
    } else if (kind != JsonKind.NULL) {
      guess.addText(values.text(value, window));
    }
  }

  void writeTo(ByteWriter out) {
    out.writeLong(frequency);
    out.writeLong(nulls);
    out.writeLong(maxLength);
    out.writeByte(nested ? 1 : 0);
    type.writeTo(out);
  }

  void mergeFrom(ByteReader in) {
    frequency += in.readLong();
    nulls += in.readLong();
    maxLength = Math.max(maxLength, in.readLong());
    nested |= in.readByte() != 0;
    type.mergeFrom(in);
  }

  /**
   * The row, with the key standing in for its column name. Only here are the values known well
   * enough to tell that, say, 16-digit integers fit a double. So where they fit the previous type
   * and the row could not show it, the row takes that type, and drift is judged exactly.
   */
  KeyRow toRow(String key, VerticaGuess vertica, @Nullable KeyRow previous) {
    KeyTally counts = new KeyTally(frequency, nulls, maxLength);
    String guess = vertica.ofKey(key, nested, maxLength);
    KeyRow row = new KeyRow(key, counts, guess, type.type(), key);
    DataType before = previous == null ? row.type() : previous.type();
    return !row.fits(before) && type.fits(before)
        ? new KeyRow(key, counts, guess, before, key)
        : row;
  }
}
