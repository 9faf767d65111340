package forage.launcher.sparse;

import forage.core.value.DataType;
import forage.launcher.command.Flags;
import forage.launcher.command.Job;
import forage.launcher.command.JobCommand;
import forage.launcher.output.FileFormat;
import forage.launcher.output.Rows;
import forage.launcher.script.Generator;
import forage.launcher.script.Sink;
import java.util.List;
import picocli.CommandLine.Command;

/** {@code forage feature-map}. */
@Command(name = "feature-map", description = "Writes an index as XGBoost's feature map.")
final class FeatureMapCommand extends JobCommand {
  @Override
  protected void declare(Flags flags) {
    flags
        .source(FeatureMapScripts.INDEX, "--index")
        .sink(Sink.MAIN, "--output")
        .options(GivenIndex.OPTIONS);
  }

  @Override
  protected Generator generator() {
    return new FeatureMapScripts();
  }

  @Override
  protected void run(Job job) {
    GivenIndex index =
        new GivenIndex(
            arguments().get(FeatureMapScripts.INDEX.table()), arguments(), DataType.STRING);
    index.check();
    index.stage(job, FeatureMapScripts.INDEX);
    Rows lines = job.expect(Sink.MAIN, List.of(FileFormat.FEATURE_MAP_LINE));
    job.run(generator());
    job.deliver(Sink.MAIN, lines);
  }
}
