package forage.core.flex;

import static forage.core.ForageException.quote;

import forage.core.bytes.Bytes;
import forage.core.flex.record.Field;
import forage.core.flex.record.FlatRecord;
import forage.core.flex.record.JsonKind;
import forage.core.flex.record.RecordOptions;
import forage.core.flex.record.RecordReader;
import forage.core.flex.record.Values;
import forage.core.function.BadValues;
import forage.core.function.Call;
import forage.core.function.Definition;
import forage.core.function.Signature;
import forage.core.function.TableFunction;
import forage.core.options.ColumnList;
import forage.core.options.ColumnSpec;
import forage.core.options.OnBadValue;
import forage.core.options.Option;
import forage.core.types.TextParser;
import forage.core.types.TypeGuess;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.core.value.Kind;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code record_to_triple}: a record's values as numeric features. */
public final class RecordToTripleFunction implements TableFunction {
  public static final Option<List<ColumnSpec>> INCLUDE =
      ColumnList.option("include", "Only these keys, and the keys under them, give features.");
  public static final Option<List<ColumnSpec>> EXCLUDE =
      ColumnList.option("exclude", "These keys, and the keys under them, give no features.");
  public static final Option<String> ID_KEY =
      Option.text("idKey", "", "A key that gives no feature. Its text goes in a first column, id.");

  public static final Definition<TableFunction> DEFINITION =
      Definition.table(
          Signature.of(
                  "record_to_triple", "RecordToTriple", "Turns a record's values into features.")
              .argument(
                  "record",
                  "JSON text, a map or a struct",
                  type -> RecordReader.accepts(type) || type.kind() == Kind.STRUCT)
              .options(INCLUDE, EXCLUDE, ID_KEY, OnBadValue.OPTION)
              .options(RecordOptions.ALL)
              .returns(
                  "A row of key and value, a double, for each feature. A number is itself, and a"
                      + " boolean 1 or 0. Text, and each element of an array, is key=text with the"
                      + " value 1. A null gives none."),
          RecordToTripleFunction::new);

  /** The result's columns. The first is there only with {@link #ID_KEY}. */
  public static final List<Column> COLUMNS =
      Collections.unmodifiableList(
          Arrays.asList(
              new Column("id", DataType.STRING),
              new Column("key", DataType.STRING),
              new Column("value", DataType.DOUBLE)));

  private static final TextParser DOUBLES = TextParser.of(DataType.DOUBLE);

  private final RecordReader reader;
  private final String separator;
  private final List<ColumnSpec> included;
  private final List<ColumnSpec> excluded;
  private final @Nullable String idKey;
  private final BadValues badValues;
  private final Bytes window = new Bytes();
  private final @Nullable Object[] row;

  private RecordToTripleFunction(Call call) {
    reader = RecordReader.ofAllKeys(call);
    separator = call.options().get(RecordOptions.KEY_SEPARATOR);
    included = call.options().find(INCLUDE).orElse(Collections.emptyList());
    excluded = call.options().find(EXCLUDE).orElse(Collections.emptyList());
    idKey = call.options().find(ID_KEY).orElse(null);
    badValues = new BadValues(call);
    row = new Object[idKey == null ? 2 : 3];
  }

  @Override
  public List<Column> columns() {
    return COLUMNS.subList(COLUMNS.size() - row.length, COLUMNS.size());
  }

  @Override
  public void process(@Nullable Object[] arguments, Rows out) {
    if (reader.read(arguments[0]) != RecordReader.Outcome.READ) {
      return;
    }
    FlatRecord record = reader.record();
    if (idKey != null) {
      row[0] = idOf(record, idKey);
    }
    for (int i = 0; i < record.size(); i++) {
      String key = record.field(i).key().toString();
      if ((included.isEmpty() || covers(included, key))
          && !covers(excluded, key)
          && !key.equals(idKey)) {
        addFeatures(key, record.field(i), record.values(), out);
      }
    }
  }

  private @Nullable String idOf(FlatRecord record, String key) {
    for (int i = 0; i < record.size(); i++) {
      Field field = record.field(i);
      if (field.key().toString().equals(key)
          && record.values().kind(field.value()) != JsonKind.NULL) {
        return record.values().text(field.value(), window).toString();
      }
    }
    badValues.reject("a record has no value for idKey " + quote(key));
    return null;
  }

  private boolean covers(List<ColumnSpec> keys, String key) {
    for (ColumnSpec listed : keys) {
      int end = listed.key().length();
      if (key.startsWith(listed.key()) && (key.length() == end || key.startsWith(separator, end))) {
        return true;
      }
    }
    return false;
  }

  private void addFeatures(String key, Field field, Values values, Rows out) {
    switch (values.kind(field.value())) {
      case NUMBER:
        addNumber(key, values.text(field.value(), window), out);
        break;
      case BOOLEAN:
        addBoolean(key, values.text(field.value(), window), out);
        break;
      case STRING:
        addText(key, values, field.value(), out);
        break;
      case ARRAY:
        for (int i = 0; i < field.elementCount(); i++) {
          addCategory(key, values, field.element(i), out);
        }
        break;
      default:
        addCategory(key, values, field.value(), out);
    }
  }

  /** A map's values, like a CSV file's cells, are all text, so there it may spell other types. */
  private void addText(String key, Values values, int value, Rows out) {
    if (reader.hasUntypedText()) {
      Bytes text = values.text(value, window);
      TypeGuess guess = new TypeGuess();
      guess.addText(text);
      Kind kind = guess.type().kind();
      if (kind.isNumeric()) {
        addNumber(key, text, out);
        return;
      } else if (kind == Kind.BOOLEAN) {
        addBoolean(key, text, out);
        return;
      }
    }
    addCategory(key, values, value, out);
  }

  private void addBoolean(String key, Bytes text, Rows out) {
    add(key, Boolean.parseBoolean(text.toString()) ? 1 : 0, out);
  }

  private void addNumber(String key, Bytes text, Rows out) {
    Double number = (Double) DOUBLES.parse(text);
    if (number == null) {
      badValues.reject(
          "value " + quote(text.toString()) + " of key " + quote(key) + " does not fit a double");
    } else {
      add(key, number, out);
    }
  }

  private void addCategory(String key, Values values, int value, Rows out) {
    if (values.kind(value).isNested()) {
      badValues.reject(
          "key "
              + quote(key)
              + " holds a nested value. Exclude the key, or flatten it with flattenArrays=true");
    } else if (values.kind(value) != JsonKind.NULL) {
      add(key + "=" + values.text(value, window), 1, out);
    }
  }

  private void add(String key, double value, Rows out) {
    row[row.length - 2] = key;
    row[row.length - 1] = value;
    out.add(row);
  }
}
