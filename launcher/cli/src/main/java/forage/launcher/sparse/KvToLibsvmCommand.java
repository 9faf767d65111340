package forage.launcher.sparse;

import forage.core.value.Column;
import forage.jobs.parameter.Sink;
import forage.jobs.sparse.SparseJobs;
import forage.jobs.sparse.SparseParameters;
import forage.launcher.command.JobCommand;
import forage.launcher.command.LocalRun;
import forage.launcher.output.Rows;

/** {@code forage kv-to-libsvm}. */
public final class KvToLibsvmCommand extends JobCommand {
  public KvToLibsvmCommand() {
    super(SparseJobs.KV_TO_LIBSVM);
  }

  @Override
  protected void run(LocalRun job) {

    Column id = KvInput.stage(job, arguments()).column(arguments().get(SparseParameters.ID));
    Rows lines = LabelsInput.stage(job, arguments(), id);
    job.run();
    job.deliver(Sink.MAIN, lines);
  }
}
