package forage.launcher.group;

import forage.core.ForageException;
import forage.core.group.CogroupSpec;
import forage.core.group.Mapping;
import forage.core.options.OnBadValue;
import forage.core.table.ColumnTyper;
import forage.core.table.RowCursor;
import forage.core.table.Table;
import forage.core.table.TableFiles;
import forage.core.table.TableKind;
import forage.core.table.TableOptions;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.jobs.group.JobInput;
import forage.jobs.parameter.Arguments;
import forage.launcher.command.LocalRun;
import forage.launcher.input.StagedInput;
import forage.launcher.input.Wanted;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An input of a local run: a file, of which it stages what the key and the mappings read. */
final class LocalInput {
  private final GivenInput given;
  private final TableOptions options;
  private final List<String> keys;
  private final List<Mapping> mappings;
  private final Table table;
  private @Nullable List<Column> ownKeyTypes;

  /** Finds the header, and in it the columns that the call names. */
  LocalInput(GivenInput given, CogroupSpec spec, Arguments flags) {
    Arguments reading = flags.with(TableOptions.SCHEMA, given.schema());
    this.given = given;
    this.options = TableOptions.parse(reading.settings(TableOptions.ALL));
    this.keys = spec.keysOf(given.name()).stream().flatMap(key -> key.column().stream()).toList();
    this.mappings = spec.mappingsOf(given.name());
    this.table = open(TableFiles.local(given.place()));
  }

  private Table open(TableFiles files) {
    Stream<String> mapped = mappings.stream().flatMap(each -> each.source().column().stream());
    try {
      return Table.open(files, options, Stream.concat(keys.stream(), mapped).distinct().toList());
    } catch (ForageException fault) {
      // Only a column that is missing from an otherwise readable table is its mapping's fault.
      Table keyed = Table.open(files, options, keys);
      for (Mapping mapping : mappings) {
        try {
          mapping.source().column().ifPresent(keyed::column);
        } catch (ForageException missing) {
          throw mapping.blame(missing);
        }
      }
      throw fault;
    }
  }

  /** Stages this one of the job's inputs, with keys that can meet those of the others. */
  JobInput stage(LocalRun job, List<LocalInput> all, OnBadValue onBadValue) {
    boolean whole = mappings.stream().anyMatch(Mapping::keepsRecords);
    Wanted wanted = (whole ? Wanted.all() : Wanted.none()).onBadValue(onBadValue);
    for (int part = 0; part < keys.size(); part++) {
      wanted = wanted.typed(keyType(part, all), keys.get(part));
    }
    for (Mapping mapping : mappings) {
      for (String column : mapping.source().column().stream().toList()) {
        wanted = adds(mapping) && !isText(column) ? wanted.numbers(column) : wanted.columns(column);
      }
    }
    if (keys.isEmpty() && mappings.stream().allMatch(each -> each.source().column().isEmpty())) {
      // Rows that are only counted still need a column to stand in.
      wanted = wanted.columns(table.columns().get(0).name());
    }
    StagedInput staged = job.stage(given.source(), given.place(), options, wanted);
    return new JobInput(
        given.name(),
        given.source(),
        staged.columns().stream().map(c -> new Column(c.name().strip(), c.type())).toList(),
        staged.table().columns().stream().map(Column::name).toList());
  }

  /**
   * A key is one column that several files share. Delimited text that happens to hold only integers
   * is therefore text if another input's key is, and a file with no rows follows the others.
   */
  private DataType keyType(int part, List<LocalInput> all) {
    DataType own = ownKeyType(part);
    if (table.declaresType(keys.get(part))) {
      return own;
    }
    List<DataType> seen =
        all.stream().filter(LocalInput::hasRows).map(input -> input.ownKeyType(part)).toList();
    if (seen.contains(DataType.STRING) && table.kind() != TableKind.JSONL) {
      return DataType.STRING;
    }
    return hasRows() || seen.isEmpty() ? own : seen.get(0);
  }

  private DataType ownKeyType(int part) {
    if (ownKeyTypes == null) {
      ownKeyTypes = ColumnTyper.type(table, keys, keys);
    }
    return ownKeyTypes.get(part).type();
  }

  private boolean hasRows() {
    try (RowCursor rows = table.read(List.of(table.column(keys.get(0))))) {
      return rows.next();
    }
  }

  private static boolean adds(Mapping mapping) {
    return mapping.function() == Mapping.Function.SUM || mapping.function() == Mapping.Function.AVG;
  }

  /**
   * Whether a column has values and no number among them. Adding it up is then a wrong call, while
   * text among numbers is a bad value.
   */
  private boolean isText(String column) {
    if (table.declaresType(column)) {
      return false;
    }
    boolean hasText = false;
    try (RowCursor rows = table.read(List.of(new Column(column, DataType.DOUBLE)))) {
      while (rows.next()) {
        try {
          if (rows.get(0) != null) {
            return false;
          }
        } catch (ForageException noNumber) {
          hasText = true;
        }
      }
    }
    return hasText;
  }
}
