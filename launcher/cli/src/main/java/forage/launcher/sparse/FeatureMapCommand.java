package forage.launcher.sparse;

import forage.core.value.DataType;
import forage.jobs.parameter.Sink;
import forage.jobs.sparse.SparseJobs;
import forage.jobs.sparse.SparseParameters;
import forage.launcher.command.JobCommand;
import forage.launcher.command.LocalRun;
import forage.launcher.output.FileFormat;
import forage.launcher.output.Rows;
import java.util.List;

/** {@code forage feature-map}. */
public final class FeatureMapCommand extends JobCommand {
  public FeatureMapCommand() {
    super(SparseJobs.FEATURE_MAP);
  }

  @Override
  protected void run(LocalRun job) {
    GivenIndex index =
        new GivenIndex(
            arguments().get(SparseParameters.INDEX_INPUT.table()), arguments(), DataType.STRING);
    index.check();
    index.stage(job, SparseParameters.INDEX_INPUT);
    Rows lines = job.expect(Sink.MAIN, List.of(FileFormat.FEATURE_MAP_LINE));
    job.run();
    job.deliver(Sink.MAIN, lines);
  }
}
