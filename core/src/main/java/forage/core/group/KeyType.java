package forage.core.group;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.core.value.Kind;
import forage.core.value.ValueCodec;
import forage.core.value.ValueText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;

/**
 * The type that holds every input's key. Only widths may differ: left alone, Hive would group 7
 * with "7", and both engines would compare a bigint with a double after rounding it.
 */
public final class KeyType {
  private final List<Column> parts = new ArrayList<>();
  private final ValueCodec codec;

  KeyType(CogroupSpec spec, List<InputPlan> inputs) {
    for (int part = 0; part < inputs.get(0).keyLength(); part++) {
      Column widest = new Column("", DataType.NULL);
      for (InputPlan input : inputs) {
        String name = spec.keysOf(input.name()).get(part).toString();
        widest = wider(widest, new Column(name, input.keyType(part)));
      }
      parts.add(widest);
    }
    codec = ValueCodec.of(DataType.struct(parts));
  }

  private static Column wider(Column left, Column right) {
    Kind one = left.type().kind();
    Kind other = right.type().kind();
    if (!other.isPrimitive()) {
      throw new ForageException("key " + described(right) + " must have a primitive type.");
    } else if (other == Kind.NULL || left.type().equals(right.type())) {
      return left;
    } else if (one == Kind.NULL) {
      return right;
    } else if ((one.isInteger() && other.isInteger()) || (one.isFloating() && other.isFloating())) {
      return one == Kind.BIGINT || one == Kind.DOUBLE ? left : right;
    } else if (one == Kind.DECIMAL && other == Kind.DECIMAL) {
      int scale = Math.max(left.type().scale(), right.type().scale());
      int precision = scale + Math.max(wholeDigits(left.type()), wholeDigits(right.type()));
      if (precision <= DataType.MAX_PRECISION) {
        return new Column(left.name(), DataType.decimal(precision, scale));
      }
    }
    throw new ForageException(
        ("keys " + described(left) + " and " + described(right) + " are of different kinds.")
            + " Cast one, or declare its type.");
  }

  private static int wholeDigits(DataType decimal) {
    return decimal.precision() - decimal.scale();
  }

  private static String described(Column key) {
    return quote(key.name()) + " (" + key.type() + ")";
  }

  /** Checks that the key by which an engine groups, a value or a struct, is the declared one. */
  public void checkMatches(DataType grouped) {
    List<Column> given =
        grouped.kind() == Kind.STRUCT
            ? grouped.fields()
            : Collections.singletonList(new Column("group", grouped));
    if (!parts.isEmpty() && parts.size() != given.size()) {
      throw new ForageException(
          ("option by gives each input " + parts.size() + " key columns, ")
              + ("but the group's key has " + given.size() + "."));
    }
    for (int part = 0; part < parts.size(); part++) {
      wider(parts.get(part), given.get(part));
    }
  }

  DataType part(int index) {
    return parts.get(index).type();
  }

  /** Packs the list of a key's parts, each of any input's width. */
  ValueCodec codec() {
    return codec;
  }

  /** Puts a key, if it has any parts, in front of a fault. */
  static ForageException blame(List<?> key, ForageException fault) {
    StringJoiner text = key.size() == 1 ? new StringJoiner("") : new StringJoiner(", ", "(", ")");
    for (Object part : key) {
      text.add(part == null ? "null" : quote(ValueText.of(part)));
    }
    return key.isEmpty() ? fault : fault.at("key " + text);
  }
}
