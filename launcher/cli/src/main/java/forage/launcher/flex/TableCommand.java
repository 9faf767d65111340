package forage.launcher.flex;

import forage.core.ForageException;
import forage.core.flex.FlexTupleFunction;
import forage.core.flex.keys.KeyProfile;
import forage.core.flex.keys.KeyRow;
import forage.core.flex.keys.KeysFormat;
import forage.core.flex.keys.KeysTable;
import forage.core.flex.keys.ViewText;
import forage.core.options.ColumnList;
import forage.core.options.ColumnSpec;
import forage.core.options.Option;
import forage.launcher.command.Flags;
import forage.launcher.command.Job;
import forage.launcher.command.JobCommand;
import forage.launcher.command.UsageException;
import forage.launcher.output.Rows;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.PerRowScripts;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;

@Command(
    name = "flex-table",
    description =
        "Writes JSON or CSV records as typed columns. Without --keys or --columns it first finds"
            + " the keys.")
final class TableCommand extends JobCommand {
  private static final Option<List<ColumnSpec>> COLUMNS =
      ColumnList.option("columns", "The keys to read, as key[:type][ AS name], ...");
  private static final List<Option<?>> OPTIONS = FlexTupleFunction.DEFINITION.signature().options();

  static final Generator SCRIPTS =
      new PerRowScripts(
          "Writes JSON text or maps as typed columns, with one parse of each record.",
          FlexTupleFunction.DEFINITION.signature(),
          Optional.empty(),
          KeysScripts.RECORD,
          List.of(),
          script -> script.options(script.literal(COLUMNS), OPTIONS));

  @Override
  protected void declare(Flags flags) {
    flags.source(Source.MAIN, "--input").sink(Sink.MAIN, "--output");
    flags.option(KeysInput.FILE).option(ViewText.TOP).option(COLUMNS);
    flags.option(KeysScripts.RECORD, "--column").options(OPTIONS);
    flags.option(KeyProfile.MAX_DISTINCT_KEYS);
  }

  @Override
  protected void check() {
    Arguments given = arguments();
    if (given.has(COLUMNS) && (given.has(KeysInput.FILE) || given.has(ViewText.TOP))) {
      throw new UsageException("--columns lists the columns, so it takes no --keys and no --top.");
    }
  }

  @Override
  protected Generator generator() {
    return SCRIPTS;
  }

  @Override
  protected Arguments scriptArguments() {
    List<ColumnSpec> columns =
        givenColumns()
            .orElseThrow(() -> new UsageException("--print-script needs --keys or --columns."));
    return arguments().with(COLUMNS, ColumnList.format(columns));
  }

  @Override
  protected void run(Job job) {
    Optional<List<ColumnSpec>> given = givenColumns();
    RecordInput.stage(
        job, arguments(), tableOptions(), arguments().find(COLUMNS).orElse(List.of()));
    List<ColumnSpec> columns = given.orElseGet(() -> columnsOf(profile(job)));
    job.set(COLUMNS, ColumnList.format(columns));
    Rows typed =
        job.expect(Sink.MAIN, UsageException.checking(() -> FlexTupleFunction.columnsOf(columns)));
    job.run(generator());
    job.deliver(Sink.MAIN, typed);
  }

  private Optional<List<ColumnSpec>> givenColumns() {
    return arguments()
        .find(COLUMNS)
        .or(() -> arguments().find(KeysInput.FILE).map(KeysInput::read).map(this::columnsOf));
  }

  private List<ColumnSpec> columnsOf(KeysTable keys) {
    if (keys.rows().isEmpty()) {
      throw new ForageException("there are no keys, so there is no column to write.");
    }
    return keys.columns(arguments().find(ViewText.TOP).orElse(Long.MAX_VALUE));
  }

  private static KeysTable profile(Job job) {
    Rows stored = job.expect(KeysTables.OUTPUT, KeysFormat.ROW.fields());
    // The second pass meets the same bad records, and the summary should count each once.
    job.run(new KeysScripts())
        .forEach((name, amount) -> job.session().summary().addCounters(Map.of(name, -amount)));
    List<KeyRow> rows = new ArrayList<>();
    stored.forEach(cells -> rows.add(KeysFormat.row(cells)));
    return new KeysTable(rows);
  }
}
