package forage.core.flex;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.bytes.ByteKeys;
import forage.core.bytes.Bytes;
import forage.core.flex.keys.ColumnNames;
import forage.core.flex.record.Field;
import forage.core.flex.record.FlatRecord;
import forage.core.flex.record.RecordOptions;
import forage.core.flex.record.RecordReader;
import forage.core.flex.record.ValueForm;
import forage.core.flex.record.Values;
import forage.core.function.Call;
import forage.core.function.Counter;
import forage.core.function.Definition;
import forage.core.function.Signature;
import forage.core.function.TableFunction;
import forage.core.options.ColumnList;
import forage.core.options.ColumnSpec;
import forage.core.options.OnBadValue;
import forage.core.value.Column;
import forage.core.value.DataType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Typed columns from one parse of a record. */
public final class FlexTupleFunction implements TableFunction {
  public static final Definition<TableFunction> DEFINITION =
      Definition.table(
          Signature.of("flex_tuple", "FlexTuple", "Reads a record's keys as typed columns.")
              .argument("record", RecordReader.WANTS, RecordReader::accepts)
              .constant("columns", ColumnList.SYNTAX)
              .options(RecordOptions.ALL)
              .options(OnBadValue.OPTION)
              .returns(
                  "One row with those columns, which are strings unless typed, and null where the"
                      + " record lacks the key. A skipped record gives no row."),
          FlexTupleFunction::new);

  private final List<Column> columns;
  private final ByteKeys keys = new ByteKeys();

  /** By the key's number. One key may fill several columns. */
  private final TypedColumn[][] targets;

  private final RecordReader reader;
  private final boolean nullBadValues;
  private final Counter nulled;
  private final @Nullable Object[] row;

  private FlexTupleFunction(Call call) {
    List<ColumnSpec> specs = ColumnList.parse(call.constant(0));
    columns = columnsOf(specs);
    List<List<TypedColumn>> byKey = new ArrayList<>();
    for (int i = 0; i < specs.size(); i++) {
      int key = keys.add(Bytes.of(specs.get(i).key()));
      if (key == byKey.size()) {
        byKey.add(new ArrayList<>());
      }
      byKey.get(key).add(new TypedColumn(i, columns.get(i).type()));
    }
    targets =
        byKey.stream().map(list -> list.toArray(new TypedColumn[0])).toArray(TypedColumn[][]::new);
    reader =
        RecordReader.ofKeys(call, specs.stream().map(ColumnSpec::key).collect(Collectors.toList()));
    nullBadValues = call.options().get(OnBadValue.OPTION) == OnBadValue.NULL;
    nulled = call.environment().counter("BAD_VALUES_NULLED");
    row = new Object[specs.size()];
  }

  /** The columns that a list gives. One without AS is named after its key, legally. */
  public static List<Column> columnsOf(List<ColumnSpec> specs) {
    Iterator<String> names = namesOfUnnamed(specs).iterator();
    List<Column> named = new ArrayList<>();
    for (ColumnSpec spec : specs) {
      String name = spec.alias().orElseGet(names::next);
      named.add(new Column(name, spec.type().orElse(DataType.STRING)));
    }
    return named;
  }

  private static List<String> namesOfUnnamed(List<ColumnSpec> specs) {
    List<String> unnamed = new ArrayList<>();
    Set<String> given = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (ColumnSpec spec : specs) {
      if (!spec.alias().isPresent()) {
        unnamed.add(spec.key());
      } else if (!given.add(spec.name())) {
        throw new ForageException(
            "two columns are named " + quote(spec.name()) + ", ignoring case. Rename one.");
      }
    }
    return ColumnNames.distinct(unnamed, given, ColumnNames::keepingCase);
  }

  @Override
  public List<Column> columns() {
    return columns;
  }

  @Override
  public void process(@Nullable Object[] arguments, Rows out) {
    RecordReader.Outcome outcome = reader.read(arguments[0]);
    if (outcome == RecordReader.Outcome.SKIPPED) {
      return;
    }
    Arrays.fill(row, null);
    if (outcome == RecordReader.Outcome.READ) {
      FlatRecord record = reader.record();
      for (int i = 0; i < record.size(); i++) {
        fill(record.field(i), record.values());
      }
    }
    out.add(row);
  }

  private void fill(Field field, Values values) {
    int key = field.numberGivenBy(keys);
    if (key < 0) {
      key = keys.find(field.key());
      field.giveNumber(keys, key);
    }
    if (key < 0 || values.form(field.value()) == ValueForm.NULL) {
      return;
    }
    for (TypedColumn column : targets[key]) {
      Object value = column.convert(field, values);
      if (value != null) {
        row[column.position()] = value;
      } else if (nullBadValues) {
        nulled.add(1);
      } else {
        throw new ForageException(
            "value "
                + quote(values.text(field.value(), new Bytes()).toString())
                + " of key "
                + quote(field.key().toString())
                + " does not fit "
                + column.type()
                + ". Widen the type, or set onBadValue=null.");
      }
    }
  }
}
