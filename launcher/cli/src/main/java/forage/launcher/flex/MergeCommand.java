package forage.launcher.flex;

import forage.core.flex.keys.KeysFormat;
import forage.launcher.command.Flags;
import forage.launcher.command.Job;
import forage.launcher.output.Rows;
import forage.launcher.script.Generator;
import picocli.CommandLine.Command;

@Command(name = "flex-merge", description = "Adds a newer keys table to an approved one.")
final class MergeCommand extends PairCommand {
  @Override
  protected void declare(Flags flags) {
    super.declare(flags.sink(KeysTables.OUTPUT, "--output").options(MergeScripts.OPTIONS));
  }

  @Override
  protected Generator generator() {
    return new MergeScripts();
  }

  @Override
  protected void run(Job job) {
    stagePair(job);
    Rows merged = job.expect(KeysTables.OUTPUT, KeysFormat.ROW.fields());
    job.run(generator());
    job.deliver(KeysTables.OUTPUT, merged);
  }
}
