package forage.jobs.group;

import forage.core.ForageException;
import forage.core.group.CogroupSpec;
import forage.core.group.ColumnRef;
import forage.core.group.Input;
import forage.core.group.Mapping;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.core.value.PlainReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One input's part of a script, in the script's own names. Those differ from the user's where a
 * language cannot spell them.
 *
 * @param alias the input's name in the script
 * @param keys its key columns
 * @param mappings the mappings that read it
 */
record Branch(JobInput input, String alias, List<String> keys, List<Mapping> mappings) {
  static Branch of(JobInput input, String alias, CogroupSpec spec) {
    List<String> keys =
        spec.keysOf(input.name()).stream()
            .map(key -> input.tableColumn(key.column().orElseThrow()))
            .toList();
    List<Mapping> mappings = new ArrayList<>();
    for (Mapping mapping : spec.mappingsOf(input.name())) {
      try {
        String column = mapping.source().column().map(input::tableColumn).orElse(null);
        mappings.add(mapping.over(new ColumnRef(alias, column)));
      } catch (ForageException e) {
        throw mapping.blame(e);
      }
    }
    return new Branch(input, alias, keys, mappings);
  }

  /** The type of one of the key's columns, which is the null type where it is unknown. */
  DataType keyType(int part) {
    return typeOf(keys.get(part));
  }

  /** The type of one of the table's columns, which is the null type where it is unknown. */
  DataType typeOf(String name) {
    int column = input.tableColumns().indexOf(name);
    return column < 0 ? DataType.NULL : input.columns().get(column).type();
  }

  /** The columns that the key and the mappings name. */
  List<String> namedColumns() {
    return Stream.concat(
            keys.stream(), mappings.stream().flatMap(mapping -> mapping.source().column().stream()))
        .distinct()
        .toList();
  }

  /** The input as a function would see it. Columns of unknown type pass every check. */
  Input planned() {
    List<Column> columns =
        input.columns().isEmpty()
            ? namedColumns().stream().map(name -> new Column(name, DataType.NULL)).toList()
            : input.columns();
    return new Input(input.name(), new PlainReader(DataType.struct(columns)));
  }

  /** A mapping that keeps whole records, and so needs every column. */
  Optional<Mapping> keeperOfRecords() {
    return mappings.stream().filter(Mapping::keepsRecords).findFirst();
  }

  /** Whether the job only needs to know where this column is null. */
  boolean onlyCounts(String column) {
    return keeperOfRecords().isEmpty()
        && keys.stream().noneMatch(column::equalsIgnoreCase)
        && mappings.stream()
            .filter(
                mapping -> mapping.source().column().filter(column::equalsIgnoreCase).isPresent())
            .allMatch(mapping -> mapping.function() == Mapping.Function.COUNT);
  }
}
