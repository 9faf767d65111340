package forage.core.group;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.core.value.ValueReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one input's records out of a struct that has every input's columns side by side. */
final class PaddedRecords implements ValueReader {
  private final ValueReader padded;
  private final int[] places;
  private final ValueReader[] readers;
  private final DataType type;

  private PaddedRecords(ValueReader padded, String prefix, List<Integer> places) {
    this.padded = padded;
    this.places = places.stream().mapToInt(Integer::intValue).toArray();
    this.readers = places.stream().map(padded::fieldReader).toArray(ValueReader[]::new);
    List<Column> columns = new ArrayList<>();
    for (int place : places) {
      Column field = padded.type().fields().get(place);
      columns.add(new Column(field.name().substring(prefix.length() + 1), field.type()));
    }
    this.type = DataType.struct(columns);
  }

  /** The inputs that the struct's fields, named {@code input.column}, belong to. */
  static List<Input> inputsOf(ValueReader padded) {
    List<Column> fields = padded.type().fields();
    if (fields.isEmpty()) {
      throw new ForageException("argument 2 (columns) must be a struct with at least one field.");
    }
    Map<String, List<Integer>> places = new LinkedHashMap<>();
    for (int place = 0; place < fields.size(); place++) {
      String name = fields.get(place).name();
      int dot = name.indexOf('.');
      if (dot <= 0) {
        throw new ForageException(
            ("a field of argument 2 (columns) is named input.column, not " + quote(name) + ".")
                + " Build it with named_struct('pets.age', age, ...).");
      }
      String input = name.substring(0, dot).toLowerCase(Locale.ROOT);
      places.computeIfAbsent(input, absent -> new ArrayList<>()).add(place);
    }
    List<Input> inputs = new ArrayList<>();
    places.forEach(
        (name, own) -> inputs.add(new Input(name, new PaddedRecords(padded, name, own))));
    return inputs;
  }

  @Override
  public DataType type() {
    return type;
  }

  @Override
  public Object plain(Object record) {
    @Nullable Object[] values = new Object[readers.length];
    for (int i = 0; i < values.length; i++) {
      Object value = field(record, i);
      values[i] = value == null || readers[i].isNull(value) ? null : readers[i].plain(value);
    }
    return Arrays.asList(values);
  }

  @Override
  public ValueReader fieldReader(int index) {
    return readers[index];
  }

  @Override
  public @Nullable Object field(Object record, int index) {
    return padded.field(record, places[index]);
  }
}
