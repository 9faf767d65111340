package forage.launcher.sparse;

import forage.core.options.ColumnList;
import forage.core.options.ColumnSpec;
import forage.core.options.OnBadValue;
import forage.core.value.DataType;
import forage.launcher.command.Flags;
import forage.launcher.command.Job;
import forage.launcher.command.JobCommand;
import forage.launcher.input.StagedInput;
import forage.launcher.input.Wanted;
import forage.launcher.output.Rows;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import java.util.List;
import picocli.CommandLine.Command;

/** {@code forage table-to-kv}. */
@Command(name = "table-to-kv", description = "Turns a table's numeric columns into sparse rows.")
final class TableToKvCommand extends JobCommand {
  @Override
  protected void declare(Flags flags) {
    KvInput.declare(flags);
    flags.option(TableToKvScripts.SELECTED, "--columns");
  }

  @Override
  protected Generator generator() {
    return new TableToKvScripts();
  }

  @Override
  protected void run(Job job) {
    Arguments given = arguments();
    String id = given.get(SparseParameters.ID);
    List<ColumnSpec> selected = given.get(TableToKvScripts.SELECTED);
    String[] names = selected.stream().map(ColumnSpec::key).toArray(String[]::new);
    StagedInput table =
        job.stage(
            Source.MAIN,
            Wanted.none().keys(id).longsOrDoubles(names).onBadValue(given.get(OnBadValue.OPTION)));
    job.set(SparseParameters.ID, table.name(id));
    job.set(
        TableToKvScripts.SELECTED,
        ColumnList.format(
            selected.stream()
                .map(
                    column ->
                        new ColumnSpec(
                            table.name(column.key()), column.type().orElse(null), column.name()))
                .toList()));
    KvInput.stageIndex(job, given, DataType.STRING);
    Rows rows = job.expect(Sink.MAIN, List.of(table.column(id), KvRows.KEY_VALUE));
    job.run(generator());
    job.deliver(Sink.MAIN, rows);
  }
}
