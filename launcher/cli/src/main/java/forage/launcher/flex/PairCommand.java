package forage.launcher.flex;

import forage.jobs.flex.FlexParameters;
import forage.jobs.model.Job;
import forage.jobs.parameter.Source;
import forage.launcher.command.JobCommand;
import forage.launcher.command.LocalRun;
import java.util.List;

/** A job over an approved keys table and a newer one. */
abstract class PairCommand extends JobCommand {
  PairCommand(Job job) {
    super(job);
  }

  @Override
  protected final boolean readsTables() {
    return false;
  }

  final void stagePair(LocalRun job) {
    for (Source keys : List.of(FlexParameters.OLD_KEYS, FlexParameters.NEW_KEYS)) {
      KeysInput.stage(job, keys, arguments().get(keys.table()));
    }
  }
}
