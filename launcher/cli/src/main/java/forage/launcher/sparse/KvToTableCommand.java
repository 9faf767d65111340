package forage.launcher.sparse;

import forage.core.options.ColumnList;
import forage.core.options.ColumnSpec;
import forage.core.options.OnBadRecord;
import forage.core.options.Option;
import forage.core.sparse.KvToTableFunction;
import forage.core.sparse.SparseOptions;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.launcher.command.Flags;
import forage.launcher.command.Job;
import forage.launcher.command.JobCommand;
import forage.launcher.command.UsageException;
import forage.launcher.input.StagedInput;
import forage.launcher.output.Rows;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.PerRowScripts;
import forage.launcher.script.Sink;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;

/** {@code forage kv-to-table}. */
@Command(name = "kv-to-table", description = "Reads sparse rows into typed columns.")
final class KvToTableCommand extends JobCommand {
  private static final Option<List<ColumnSpec>> COLUMNS =
      ColumnList.option("columns", "The keys to read. Each is a double unless it is typed.");

  static final Generator SCRIPTS =
      new PerRowScripts(
          "Turns rows of KV text into an id and a column for each key that is named.",
          KvToTableFunction.DEFINITION.signature(),
          Optional.of(SparseParameters.ID),
          SparseParameters.KV,
          List.of(),
          script ->
              script.options(
                  script.literal(COLUMNS), KvToTableFunction.DEFINITION.signature().options()));

  @Override
  protected void declare(Flags flags) {
    KvInput.declare(flags);
    flags.option(SparseParameters.KV, "--kv").option(COLUMNS);
    flags.option(SparseOptions.ON_DUPLICATE).option(OnBadRecord.OPTION);
  }

  @Override
  protected Generator generator() {
    return SCRIPTS;
  }

  @Override
  protected void run(Job job) {
    Arguments given = arguments();
    List<Column> columns =
        new ArrayList<>(
            UsageException.checking(() -> KvToTableFunction.columnsOf(given.get(COLUMNS))));
    StagedInput rows = KvInput.stage(job, given);
    columns.add(0, rows.column(given.get(SparseParameters.ID)));
    KvInput.stageIndex(job, given, DataType.STRING);
    KvKeyCheck.warn(job, given, rows, given.get(COLUMNS));
    Rows table = job.expect(Sink.MAIN, columns);
    job.run(generator());
    job.deliver(Sink.MAIN, table);
  }
}
