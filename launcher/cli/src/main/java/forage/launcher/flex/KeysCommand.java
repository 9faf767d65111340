package forage.launcher.flex;

import forage.core.flex.FlexKeysFunction;
import forage.core.flex.keys.KeysFormat;
import forage.core.flex.record.RecordReader;
import forage.jobs.flex.FlexJobs;
import forage.jobs.flex.FlexParameters;
import forage.launcher.command.JobCommand;
import forage.launcher.command.LocalRun;
import forage.launcher.output.Rows;

/** {@code forage flex-keys}. */
public final class KeysCommand extends JobCommand {
  public KeysCommand() {
    super(FlexJobs.FLEX_KEYS);
  }

  @Override
  protected void run(LocalRun job) {
    arguments()
        .find(FlexKeysFunction.PREVIOUS_KEYS)
        .ifPresent(path -> KeysInput.stagePrevious(job, path));
    long records = RecordInput.stage(job, arguments(), tableOptions());
    Rows keys = job.expect(FlexParameters.KEYS_OUTPUT, KeysFormat.ROW.fields());
    long skipped = job.run().getOrDefault(RecordReader.SKIPPED_COUNTER, 0L);
    boolean stored = job.hasFile(FlexParameters.KEYS_OUTPUT);
    job.deliver(FlexParameters.KEYS_OUTPUT, stored ? keys : FillRates.of(keys, records - skipped));
  }
}
