package forage.launcher.join;

import forage.core.join.JoinOptions;
import forage.core.options.ColumnSpec;
import forage.core.value.Column;
import forage.jobs.join.JoinJobs;
import forage.jobs.parameter.Sink;
import forage.jobs.parameter.Source;
import forage.launcher.command.JobCommand;
import forage.launcher.command.LocalRun;
import forage.launcher.command.UsageException;
import forage.launcher.input.StagedInput;
import forage.launcher.input.Wanted;
import forage.launcher.output.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** {@code forage join-external}. */
public final class JoinCommand extends JobCommand {
  public JoinCommand() {
    super(JoinJobs.JOIN_EXTERNAL);
  }

  @Override
  protected void run(LocalRun job) {
    List<String> on = arguments().get(JoinOptions.ON).stream().map(ColumnSpec::key).toList();
    int parts = arguments().find(JoinOptions.ON_EXT).map(List::size).orElse(on.size());
    if (parts != on.size()) {
      throw new UsageException(
          "--on names " + on.size() + " column(s), but --on-ext names " + parts + ".");
    }
    LocalExternal external = new LocalExternal(arguments(), on);
    StagedInput left = job.stage(Source.MAIN, Wanted.all().keys(on.toArray(String[]::new)));
    external.bind(job);
    job.set(JoinOptions.ON, on.stream().map(left::name).collect(Collectors.joining(",")));
    job.set(
        JoinOptions.LEFT_COLUMNS,
        left.table().columns().stream().map(Column::name).collect(Collectors.joining(",")));
    List<Column> result = new ArrayList<>(left.columns());
    result.addAll(external.beside(left.columns()));
    Rows joined = job.expect(Sink.MAIN, result);
    job.run();
    job.deliver(Sink.MAIN, joined);
  }
}
