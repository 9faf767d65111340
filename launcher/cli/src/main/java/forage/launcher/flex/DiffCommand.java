package forage.launcher.flex;

import forage.core.flex.keys.Drift;
import forage.launcher.command.Flags;
import forage.launcher.command.Job;
import forage.launcher.output.Rows;
import forage.launcher.script.Generator;
import forage.launcher.script.Sink;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

@Command(
    name = "flex-diff",
    description = "Shows the drift between two keys tables, and exits with 1 if it breaks.")
final class DiffCommand extends PairCommand {
  @Override
  protected void declare(Flags flags) {
    super.declare(flags.sink(Sink.MAIN, "--output"));
  }

  /** A local run stops by its exit status, after it has delivered the report. */
  @Override
  protected Generator generator() {
    return new DiffScripts(/* stops= */ printsScript());
  }

  @Override
  protected void run(Job job) {
    stagePair(job);
    Rows drift = job.expect(Sink.MAIN, Drift.ROW.fields());
    job.run(generator());
    job.deliver(Sink.MAIN, drift);
    AtomicLong breaking = new AtomicLong();
    drift.forEach(row -> breaking.addAndGet(Boolean.TRUE.equals(row.get(Drift.BREAKS)) ? 1 : 0));
    job.session().summary().add("keys that break", breaking.get(), "");
    if (breaking.get() > 0) {
      job.exitWith(ExitCode.SOFTWARE);
    }
  }
}
