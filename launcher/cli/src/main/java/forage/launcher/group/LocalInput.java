package forage.launcher.group;

import static java.util.Objects.requireNonNull;

import forage.core.ForageException;
import forage.core.group.CogroupSpec;
import forage.core.group.Mapping;
import forage.core.options.OnBadValue;
import forage.core.table.Table;
import forage.core.table.TableFiles;
import forage.core.table.TableKind;
import forage.core.table.TableOptions;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.jobs.group.JobInput;
import forage.jobs.parameter.Arguments;
import forage.launcher.command.LocalRun;
import forage.launcher.input.InputCopy;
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
  private @Nullable InputCopy copy;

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
    Stream<String> mapped = mappedColumns(mappings.stream());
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

  /** Reads this one of the job's inputs. All are read before any is staged. */
  void read(LocalRun job, OnBadValue onBadValue) {
    boolean whole = mappings.stream().anyMatch(Mapping::keepsRecords);
    String[] mapped = mappedColumns(mappings.stream()).toArray(String[]::new);
    Wanted wanted =
        (whole ? Wanted.all() : Wanted.none())
            .onBadValue(onBadValue)
            .keys(keys.toArray(String[]::new))
            .columns(mapped);
    if (keys.isEmpty() && mapped.length == 0) {
      // Rows that are only counted still need a column to stand in.
      wanted = wanted.columns(table.columns().get(0).name());
    }
    copy = job.read(given.place(), options, wanted);
  }

  /** Stages this input, with keys that can meet those of the others. */
  JobInput stage(LocalRun job, List<LocalInput> all) {
    // To add up a column of text is a wrong call, while text among numbers is a bad value.
    Stream<String> added = mappedColumns(mappings.stream().filter(LocalInput::adds));
    Wanted wanted =
        Wanted.none()
            .numbers(added.filter(column -> !copy().isText(column)).toArray(String[]::new));
    for (int part = 0; part < keys.size(); part++) {
      wanted = wanted.typed(keyType(part, all), keys.get(part));
    }
    StagedInput staged = job.bind(given.source(), given.place(), copy().stage(wanted));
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
    return copy().type(keys.get(part));
  }

  private boolean hasRows() {
    return copy().rows() > 0;
  }

  private InputCopy copy() {
    return requireNonNull(copy);
  }

  private static Stream<String> mappedColumns(Stream<Mapping> some) {
    return some.flatMap(each -> each.source().column().stream());
  }

  private static boolean adds(Mapping mapping) {
    return mapping.function() == Mapping.Function.SUM || mapping.function() == Mapping.Function.AVG;
  }
}
