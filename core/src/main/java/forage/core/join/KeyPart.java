package forage.core.join;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.bytes.ByteWriter;
import forage.core.options.ColumnSpec;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.core.value.Kind;
import forage.core.value.ValueReader;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One column of a key. Values of either side that are equal are packed into equal bytes. */
final class KeyPart {
  /** The one form that both sides' values are brought into. */
  private enum Form {
    TEXT,
    INTEGER,
    NUMBER,
    TIME
  }

  private final ValueReader left;
  private final Column external;
  private final Form form;
  private final RecordField field;

  private KeyPart(ValueReader left, Column external, Form form) {
    this.left = left;
    this.external = external;
    this.form = form;
    this.field = RecordField.of(form == Form.INTEGER ? DataType.BIGINT : DataType.STRING);
  }

  /**
   * Decides how a left value meets an external column, or refuses types that have no exact way.
   *
   * @param column one of {@link ExternalColumns#keys}
   * @param typedFiles whether the column's cells are typed values, and not text
   */
  static KeyPart of(ValueReader left, ColumnSpec column, boolean typedFiles) {
    DataType type = column.type().orElseGet(() -> typeOfTextFor(left.type().kind()));
    Kind leftKind = left.type().kind() == Kind.NULL ? type.kind() : left.type().kind();
    Optional<Form> form = formOf(leftKind, type.kind());
    if (form.isPresent()) {
      return new KeyPart(left, new Column(column.key(), type), form.get());
    }
    // Pig's bytearray is text whose type nobody declared.
    boolean byText = !typedFiles || (leftKind == Kind.BINARY && type.kind().isInteger());
    if (!byText || !leftKind.isPrimitive()) {
      throw new ForageException(
          "a key of type "
              + left.type()
              + " cannot be compared exactly with the external column "
              + quote(column.key())
              + " of type "
              + type
              + ". Cast the key, or give the column another type in onExt, as name:type.");
    }
    return new KeyPart(left, new Column(column.key(), DataType.STRING), Form.TEXT);
  }

  /**
   * Text is compared as text. But Pig and Hive spell the same decimal or date differently, so for
   * such a key the cell is read as a value.
   */
  private static DataType typeOfTextFor(Kind left) {
    if (left == Kind.DECIMAL) {
      return DataType.ANY_DECIMAL;
    }
    return isTime(left) ? DataType.TIMESTAMP : DataType.STRING;
  }

  private static Optional<Form> formOf(Kind left, Kind right) {
    if (left.isInteger() && right.isInteger()) {
      return Optional.of(Form.INTEGER);
    } else if (left.isNumeric() && right.isNumeric()) {
      // The decimal 0.1 is not the double 0.1, so such keys would silently miss each other.
      boolean decimalWithFloating =
          (left == Kind.DECIMAL || right == Kind.DECIMAL)
              && (left.isFloating() || right.isFloating());
      return decimalWithFloating ? Optional.empty() : Optional.of(Form.NUMBER);
    } else if (isTime(left) && isTime(right)) {
      return Optional.of(Form.TIME);
    }
    boolean alike = (left.isText() && right.isText()) || (left == right && left == Kind.BOOLEAN);
    return alike ? Optional.of(Form.TEXT) : Optional.empty();
  }

  private static boolean isTime(Kind kind) {
    return kind == Kind.DATE || kind == Kind.TIMESTAMP;
  }

  /** The column to read, and the type to read it as. */
  Column external() {
    return external;
  }

  RecordField field() {
    return field;
  }

  /** Whether the packed key is this returned column's value too, which then need not be stored. */
  boolean holds(Column column) {
    Kind kind = column.type().kind();
    return column.equals(external)
        && (form == Form.TEXT ? kind == Kind.STRING : form == Form.INTEGER && kind == Kind.BIGINT);
  }

  /** Packs an engine's object, and says whether it was a value and not a null. */
  boolean writeLeft(@Nullable Object value, ByteWriter out) {
    if (value == null || left.isNull(value)) {
      field.write(null, out);
      return false;
    }
    field.write(form == Form.TEXT ? left.asText(value) : inForm(left.plain(value)), out);
    return true;
  }

  void writeExternal(@Nullable Object plain, ByteWriter out) {
    field.write(plain == null ? null : inForm(plain), out);
  }

  private Object inForm(Object plain) {
    switch (form) {
      case NUMBER:
        return exactText((Number) plain);
      case TIME:
        return (plain instanceof LocalDate ? ((LocalDate) plain).atStartOfDay() : plain).toString();
      default:
        return plain instanceof Boolean ? plain.toString() : plain;
    }
  }

  /** The same text for equal numbers of any types. Nothing is rounded, and NaN equals NaN. */
  private static String exactText(Number number) {
    BigDecimal exact;
    if (number instanceof BigDecimal) {
      exact = (BigDecimal) number;
    } else if (number instanceof Long || number instanceof Integer) {
      exact = BigDecimal.valueOf(number.longValue());
    } else if (Double.isFinite(number.doubleValue())) {
      exact = new BigDecimal(number.doubleValue());
    } else {
      return number.toString();
    }
    return exact.stripTrailingZeros().toString();
  }

  /** All that a packed table depends on. */
  @Override
  public String toString() {
    return new ColumnSpec(external.name(), external.type(), form.name()).toString();
  }
}
