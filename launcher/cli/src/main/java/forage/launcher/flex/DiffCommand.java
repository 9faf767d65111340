package forage.launcher.flex;

import forage.core.flex.keys.Drift;
import forage.jobs.flex.FlexJobs;
import forage.jobs.parameter.Sink;
import forage.launcher.command.LocalRun;
import forage.launcher.output.Rows;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.ExitCode;

/** {@code forage flex-diff}. */
public final class DiffCommand extends PairCommand {
  public DiffCommand() {
    super(FlexJobs.FLEX_DIFF);
  }

  @Override
  protected void run(LocalRun job) {
    stagePair(job);
    Rows drift = job.expect(Sink.MAIN, Drift.ROW.fields());
    job.run();
    job.deliver(Sink.MAIN, drift);
    AtomicLong breaking = new AtomicLong();
    drift.forEach(row -> breaking.addAndGet(Boolean.TRUE.equals(row.get(Drift.BREAKS)) ? 1 : 0));
    job.session().summary().add("keys that break", breaking.get(), "");
    if (breaking.get() > 0) {
      job.exitWith(ExitCode.SOFTWARE);
    }
  }
}
