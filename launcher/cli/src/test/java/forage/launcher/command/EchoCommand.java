package forage.launcher.command;

import forage.core.options.OnBadValue;
import forage.core.options.Option;
import forage.core.value.Column;
import forage.launcher.input.StagedInput;
import forage.launcher.input.Wanted;
import forage.launcher.output.Rows;
import forage.launcher.script.CopyScripts;
import forage.launcher.script.Generator;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;

/** A job without an engine. It says how it typed its input, and delivers the staged rows. */
@Command(name = "echo", description = "Copies a table.")
final class EchoCommand extends JobCommand {
  private static final Option<String> VALUE = Option.text("valueColName", "", "The numbers.");
  private static final Sink COPY = Sink.named("copy", "a second copy");

  @Override
  protected void declare(Flags flags) {
    flags.source(Source.MAIN, "--input").sink(Sink.MAIN, "--output").sink(COPY, "--copy");
    flags.option(CopyScripts.COLUMN, "--id").option(VALUE, "--value").option(CopyScripts.TAG);
    flags.option(OnBadValue.OPTION).paiSpelling();
  }

  @Override
  protected Generator generator() {
    return new CopyScripts();
  }

  @Override
  protected void run(Job job) {
    Wanted wanted =
        Wanted.all()
            .keys(arguments().get(CopyScripts.COLUMN))
            .longsOrDoubles(arguments().find(VALUE).stream().toArray(String[]::new))
            .onBadValue(arguments().get(OnBadValue.OPTION));
    StagedInput input = job.stage(Source.MAIN, wanted);
    job.session()
        .progress(input.columns().stream().map(Column::toString).collect(Collectors.joining(" ")));
    Rows rows = new Rows(input.columns(), input.table()::forEachRow);
    job.deliver(Sink.MAIN, rows);
    if (job.hasFile(COPY)) {
      job.deliver(COPY, rows);
    }
  }
}
