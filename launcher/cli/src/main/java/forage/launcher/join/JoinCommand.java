package forage.launcher.join;

import forage.core.join.JoinOptions;
import forage.core.options.ColumnSpec;
import forage.core.options.Option;
import forage.core.table.TableOptions;
import forage.core.value.Column;
import forage.launcher.command.Flags;
import forage.launcher.command.Job;
import forage.launcher.command.JobCommand;
import forage.launcher.command.UsageException;
import forage.launcher.input.StagedInput;
import forage.launcher.input.Wanted;
import forage.launcher.output.Rows;
import forage.launcher.script.Generator;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;

/** {@code forage join-external}. */
@Command(
    name = "join-external",
    description = "Joins each row to its matches in an external table, without a shuffle.")
final class JoinCommand extends JobCommand {
  @Override
  protected void declare(Flags flags) {
    flags.source(Source.MAIN, "--input").sink(Sink.MAIN, "--output");
    flags.option(JoinScripts.EXTERNAL).option(JoinOptions.ON);
    for (Option<?> option : JoinOptions.PASSED) {
      if (TableOptions.ALL.contains(option) && !option.equals(TableOptions.KIND)) {
        // The plain flags say how the input is read.
        flags.optionAs(option, Flags.flagOf(option.name() + "Ext"));
      } else {
        flags.option(option);
      }
    }
    flags.scriptOption(JoinOptions.LEFT_COLUMNS);
  }

  @Override
  protected Generator generator() {
    return new JoinScripts();
  }

  @Override
  protected void run(Job job) {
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
    job.run(generator());
    job.deliver(Sink.MAIN, joined);
  }
}
