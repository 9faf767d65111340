package forage.launcher.flex;

import static forage.core.value.DataType.STRING;

import forage.core.flex.record.RecordOptions;
import forage.core.options.ColumnSpec;
import forage.core.options.OnBadRecord;
import forage.core.table.JsonRecords;
import forage.core.table.RowCursor;
import forage.core.table.Table;
import forage.core.table.TableFile;
import forage.core.table.TableFiles;
import forage.core.table.TableKind;
import forage.core.table.TableOptions;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.jobs.flex.FlexParameters;
import forage.jobs.parameter.Arguments;
import forage.jobs.parameter.Source;
import forage.launcher.command.LocalRun;
import forage.launcher.command.UsageException;
import forage.launcher.input.StagedInput;
import forage.launcher.input.Wanted;
import forage.launcher.output.Rows;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Stages a user's file as one column of records. */
final class RecordInput {
  private static final String COLUMN = "record";

  private final LocalRun job;
  private final String path;
  private final TableOptions options;
  private final long maxRecordBytes;
  private final boolean skipsBadRecords;
  private final Function<DataType, RecordKeyCheck> checkOf;

  private RecordInput(
      LocalRun job, Arguments given, TableOptions options, List<ColumnSpec> columns) {
    this.job = job;
    this.checkOf = type -> new RecordKeyCheck(given, type, columns);
    this.path = given.get(Source.MAIN.table());
    this.maxRecordBytes = given.get(RecordOptions.MAX_RECORD_BYTES);
    this.skipsBadRecords = given.get(OnBadRecord.OPTION) == OnBadRecord.SKIP;
    this.options = options;
  }

  /**
   * The records are the JSON in the column that the call names, if it names one. Otherwise they are
   * the objects of a JSON file, or the rows of any other table as maps of text. It warns of each
   * key that the call names and no record holds.
   *
   * @return how many there are
   */
  static long stage(LocalRun job, Arguments given, TableOptions options) {
    return stage(job, given, options, List.of());
  }

  /** The same for a call that also names the keys of these columns. */
  static long stage(LocalRun job, Arguments given, TableOptions options, List<ColumnSpec> columns) {
    if (!given.has(FlexParameters.RECORD)) {
      return new RecordInput(job, given, options, columns).stageWhole();
    }
    String column = given.get(FlexParameters.RECORD);
    StagedInput input = job.stage(Source.MAIN, Wanted.none().typed(STRING, column));
    job.set(FlexParameters.RECORD, input.name(column));
    RecordKeyCheck check = new RecordKeyCheck(given, STRING, columns);
    input.readWhile(check::isOpen, column, check::see);
    check.warnings().forEach(job.session()::progress);
    return input.rows();
  }

  private long stageWhole() {
    TableFiles files = UsageException.checking(() -> TableFiles.local(path));
    boolean isJson = UsageException.checking(() -> Table.kindOf(files, options)) == TableKind.JSONL;
    job.session().progress("Reading " + path);
    Rows records = isJson ? texts(files) : maps(files);
    RecordKeyCheck check = checkOf.apply(records.columns().get(0).type());
    AtomicBoolean first = new AtomicBoolean(true);
    Rows checked =
        records.map(
            records.columns(),
            row -> {
              // Each row of a table has all its keys.
              if (isJson || first.getAndSet(false)) {
                check.see(row.get(0));
              }
              return row;
            });
    long count = job.stage(Source.MAIN, checked);
    check.warnings().forEach(job.session()::progress);
    job.session().summary().add("rows in", count, path);
    job.set(FlexParameters.RECORD, COLUMN);
    return count;
  }

  private Rows texts(TableFiles files) {
    return new Rows(
        List.of(new Column(COLUMN, STRING)),
        action -> {
          for (TableFile file : files.files()) {
            JsonRecords.forEachText(
                file,
                options,
                maxRecordBytes,
                RecordOptions.DEEPEST,
                skipsBadRecords,
                text -> action.accept(List.of(text)));
          }
        });
  }

  private Rows maps(TableFiles files) {
    Table table = Table.open(files, options, List.of());
    List<Column> columns = table.columns();
    return new Rows(
        List.of(new Column(COLUMN, DataType.map(STRING, STRING))),
        action -> {
          try (RowCursor rows = table.read(columns)) {
            while (rows.next()) {
              Map<String, @Nullable String> map = new HashMap<>();
              for (int i = 0; i < columns.size(); i++) {
                map.put(columns.get(i).name(), rows.text(i));
              }
              action.accept(List.of(map));
            }
            count("blank rows skipped", rows.skipped().blankRows());
            count("bad rows skipped", rows.skipped().badRows());
          }
        });
  }

  private void count(String what, long amount) {
    if (amount > 0) {
      job.session().summary().add(what, amount, path);
    }
  }
}
