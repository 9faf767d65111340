package forage.launcher.flex;

import forage.core.flex.RecordToTripleFunction;
import forage.core.options.Option;
import forage.launcher.command.Flags;
import forage.launcher.command.Job;
import forage.launcher.command.JobCommand;
import forage.launcher.output.Rows;
import forage.launcher.script.Generator;
import forage.launcher.script.PerRowScripts;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;

/** {@code forage record-to-triple}. */
@Command(
    name = "record-to-triple",
    description = "Turns records into (id, key, value) triples of numeric features.")
final class FeatureCommand extends JobCommand {
  /** The function's options, but for the id's key, which the job requires. */
  private static final List<Option<?>> OPTIONS =
      RecordToTripleFunction.DEFINITION.signature().options().stream()
          .filter(option -> !option.equals(RecordToTripleFunction.ID_KEY))
          .toList();

  static final Generator SCRIPTS =
      new PerRowScripts(
          "Turns each record's values into (id, key, value) triples of numeric features.",
          RecordToTripleFunction.DEFINITION.signature(),
          Optional.empty(),
          KeysScripts.RECORD,
          List.of("id", "key", "value"),
          script -> script.options(script.setting(RecordToTripleFunction.ID_KEY), OPTIONS));

  @Override
  protected void declare(Flags flags) {
    flags.source(Source.MAIN, "--input").sink(Sink.MAIN, "--output");
    flags
        .option(RecordToTripleFunction.ID_KEY, "--id")
        .option(KeysScripts.RECORD, "--column")
        .options(OPTIONS);
  }

  @Override
  protected Generator generator() {
    return SCRIPTS;
  }

  @Override
  protected void run(Job job) {
    RecordInput.stage(job, arguments(), tableOptions());
    Rows triples = job.expect(Sink.MAIN, RecordToTripleFunction.COLUMNS);
    job.run(generator());
    job.deliver(Sink.MAIN, triples);
  }
}
