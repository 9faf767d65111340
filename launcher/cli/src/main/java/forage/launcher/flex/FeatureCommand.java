package forage.launcher.flex;

import forage.core.flex.RecordToTriple;
import forage.launcher.command.Flags;
import forage.launcher.command.Job;
import forage.launcher.command.JobCommand;
import forage.launcher.output.Rows;
import forage.launcher.script.Generator;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import picocli.CommandLine.Command;

/** {@code forage record-to-triple}. */
@Command(
    name = "record-to-triple",
    description = "Turns records into (id, key, value) triples of numeric features.")
final class FeatureCommand extends JobCommand {
  @Override
  protected void declare(Flags flags) {
    flags.source(Source.MAIN, "--input").sink(Sink.MAIN, "--output");
    flags
        .option(RecordToTriple.ID_KEY, "--id")
        .option(KeysScripts.RECORD, "--column")
        .options(FeatureScripts.OPTIONS);
  }

  @Override
  protected Generator generator() {
    return new FeatureScripts();
  }

  @Override
  protected void run(Job job) {
    RecordInput.stage(job, arguments(), tableOptions());
    Rows triples = job.expect(Sink.MAIN, RecordToTriple.COLUMNS);
    job.run(generator());
    job.deliver(Sink.MAIN, triples);
  }
}
