package forage.launcher.flex;

import forage.core.flex.keys.KeysFormat;
import forage.jobs.flex.FlexJobs;
import forage.jobs.flex.FlexParameters;
import forage.launcher.command.LocalRun;
import forage.launcher.output.Rows;

/** {@code forage flex-merge}. */
public final class MergeCommand extends PairCommand {
  public MergeCommand() {
    super(FlexJobs.FLEX_MERGE);
  }

  @Override
  protected void run(LocalRun job) {
    stagePair(job);
    Rows merged = job.expect(FlexParameters.KEYS_OUTPUT, KeysFormat.ROW.fields());
    job.run();
    job.deliver(FlexParameters.KEYS_OUTPUT, merged);
  }
}
