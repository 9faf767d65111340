package forage.launcher.command;

import forage.core.flex.FlexMapFunction;
import forage.core.options.OnBadValue;
import forage.core.options.Option;
import forage.core.value.Column;
import forage.jobs.model.Job;
import forage.jobs.parameter.Sink;
import forage.jobs.parameter.Source;
import forage.jobs.script.PerRowScripts;
import forage.launcher.input.StagedInput;
import forage.launcher.input.Wanted;
import forage.launcher.output.Rows;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A job without an engine. It says how it typed its input, and delivers the staged rows. */
final class EchoCommand extends JobCommand {
  private static final Option<String> VALUE = Option.text("valueColName", "", "The numbers.");
  private static final Sink COPY = Sink.named("copy", "a second copy");

  private static final Option<String> ID = Option.text("idColName", "", "The column to copy.");

  private static final Option<String> TAG = Option.text("tag", "none", "Text to add.");

  EchoCommand() {
    super(
        Job.named("echo", "Copies a table.")
            .reads(Source.MAIN, "input")
            .writes(Sink.MAIN, "output")
            .writes(COPY, "copy")
            .takes(ID, "id")
            .takes(VALUE, "value")
            .takes(List.of(TAG, OnBadValue.OPTION))
            .build(
                (language, arguments) ->
                    new PerRowScripts(
                        "Copies a column.",
                        FlexMapFunction.DEFINITION.signature(),
                        Optional.empty(),
                        ID,
                        Optional.empty(),
                        List.of("copy"),
                        script -> script.options(TAG))));
  }

  @Override
  protected void declare(Flags flags) {
    super.declare(flags.paiSpelling());
  }

  @Override
  protected void run(LocalRun job) {
    Wanted wanted =
        Wanted.all()
            .keys(arguments().get(ID))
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
