package forage.launcher.sparse;

import forage.core.options.ColumnList;
import forage.core.options.ColumnSpec;
import forage.core.options.OnBadValue;
import forage.core.value.DataType;
import forage.jobs.parameter.Arguments;
import forage.jobs.parameter.Sink;
import forage.jobs.parameter.Source;
import forage.jobs.sparse.SparseJobs;
import forage.jobs.sparse.SparseParameters;
import forage.launcher.command.JobCommand;
import forage.launcher.command.LocalRun;
import forage.launcher.input.StagedInput;
import forage.launcher.input.Wanted;
import forage.launcher.output.Rows;
import java.util.List;

/** {@code forage table-to-kv}. */
public final class TableToKvCommand extends JobCommand {
  public TableToKvCommand() {
    super(SparseJobs.TABLE_TO_KV);
  }

  @Override
  protected void run(LocalRun job) {
    Arguments given = arguments();
    String id = given.get(SparseParameters.ID);
    List<ColumnSpec> selected = given.get(SparseParameters.SELECTED);
    String[] names = selected.stream().map(ColumnSpec::key).toArray(String[]::new);
    StagedInput table =
        job.stage(
            Source.MAIN,
            Wanted.none().keys(id).longsOrDoubles(names).onBadValue(given.get(OnBadValue.OPTION)));
    job.set(SparseParameters.ID, table.name(id));
    job.set(
        SparseParameters.SELECTED,
        ColumnList.format(
            selected.stream()
                .map(
                    column ->
                        new ColumnSpec(
                            table.name(column.key()), column.type().orElse(null), column.name()))
                .toList()));
    KvInput.stageIndex(job, given, DataType.STRING);
    Rows rows = job.expect(Sink.MAIN, List.of(table.column(id), SparseParameters.KEY_VALUE));
    job.run();
    job.deliver(Sink.MAIN, rows);
  }
}
