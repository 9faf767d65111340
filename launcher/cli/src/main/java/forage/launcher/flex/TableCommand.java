package forage.launcher.flex;

import static forage.jobs.flex.FlexParameters.COLUMNS;

import forage.core.ForageException;
import forage.core.flex.FlexTupleFunction;
import forage.core.flex.keys.KeyRow;
import forage.core.flex.keys.KeysFormat;
import forage.core.flex.keys.KeysTable;
import forage.core.flex.keys.ViewText;
import forage.core.options.ColumnList;
import forage.core.options.ColumnSpec;
import forage.jobs.flex.FlexJobs;
import forage.jobs.flex.FlexParameters;
import forage.jobs.parameter.Sink;
import forage.launcher.command.JobCommand;
import forage.launcher.command.LocalRun;
import forage.launcher.command.UsageException;
import forage.launcher.output.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code forage flex-table}. */
public final class TableCommand extends JobCommand {
  public TableCommand() {
    super(FlexJobs.FLEX_TABLE);
  }

  @Override
  protected String script() {
    List<ColumnSpec> columns =
        givenColumns()
            .orElseThrow(() -> new UsageException("--print-script needs --keys or --columns."));
    return script(arguments().with(COLUMNS, ColumnList.format(columns)));
  }

  @Override
  protected void run(LocalRun job) {
    Optional<List<ColumnSpec>> given = givenColumns();
    RecordInput.stage(
        job, arguments(), tableOptions(), arguments().find(COLUMNS).orElse(List.of()));
    List<ColumnSpec> columns = given.orElseGet(() -> columnsOf(profile(job)));
    job.set(COLUMNS, ColumnList.format(columns));
    Rows typed =
        job.expect(Sink.MAIN, UsageException.checking(() -> FlexTupleFunction.columnsOf(columns)));
    job.run();
    job.deliver(Sink.MAIN, typed);
  }

  private Optional<List<ColumnSpec>> givenColumns() {
    return arguments()
        .find(COLUMNS)
        .or(
            () ->
                arguments()
                    .find(FlexParameters.KEYS_FILE)
                    .map(KeysInput::read)
                    .map(this::columnsOf));
  }

  private List<ColumnSpec> columnsOf(KeysTable keys) {
    if (keys.rows().isEmpty()) {
      throw new ForageException("there are no keys, so there is no column to write.");
    }
    return keys.columns(arguments().find(ViewText.TOP).orElse(Long.MAX_VALUE));
  }

  private static KeysTable profile(LocalRun job) {
    Rows stored = job.expect(FlexParameters.KEYS_OUTPUT, KeysFormat.ROW.fields());
    // The second pass meets the same bad records, and the summary should count each once.
    job.run(FlexJobs.FLEX_KEYS)
        .forEach((name, amount) -> job.session().summary().addCounters(Map.of(name, -amount)));
    List<KeyRow> rows = new ArrayList<>();
    stored.forEach(cells -> rows.add(KeysFormat.row(cells)));
    return new KeysTable(rows);
  }
}
