package forage.core.group;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.value.Column;
import forage.core.value.NestedReader;
import forage.core.value.ValueReader;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads one input's records out of a struct that has every input's columns side by side. */
final class PaddedRecords {
  private PaddedRecords() {}

  /** The inputs that the struct's fields, named {@code input.column}, belong to. */
  static List<Input> inputsOf(ValueReader padded) {
    List<Column> fields = padded.type().fields();
    if (fields.isEmpty()) {
      throw new ForageException("argument 2 (columns) must be a struct with at least one field.");
    }
    Map<String, IntList> places = new LinkedHashMap<>();
    for (int place = 0; place < fields.size(); place++) {
      String name = fields.get(place).name();
      int dot = name.indexOf('.');
      if (dot <= 0) {
        throw new ForageException(
            ("a field of argument 2 (columns) is named input.column, not " + quote(name) + ".")
                + " Build it with named_struct('pets.age', age, ...).");
      }
      String input = name.substring(0, dot).toLowerCase(Locale.ROOT);
      places.computeIfAbsent(input, absent -> new IntArrayList()).add(place);
    }
    List<Input> inputs = new ArrayList<>();
    places.forEach((name, own) -> inputs.add(new Input(name, view(padded, name, own))));
    return inputs;
  }

  private static ValueReader view(ValueReader padded, String input, IntList own) {
    int[] places = own.toIntArray();
    List<String> names = new ArrayList<>();
    List<ValueReader> readers = new ArrayList<>();
    for (int place : places) {
      names.add(padded.type().fields().get(place).name().substring(input.length() + 1));
      readers.add(padded.fieldReader(place));
    }
    return NestedReader.struct(names, readers, (record, i) -> padded.field(record, places[i]));
  }
}
