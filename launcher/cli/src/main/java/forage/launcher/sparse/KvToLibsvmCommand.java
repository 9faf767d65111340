package forage.launcher.sparse;

import forage.core.sparse.SparseOptions;
import forage.core.value.Column;
import forage.launcher.command.Flags;
import forage.launcher.command.Job;
import forage.launcher.command.JobCommand;
import forage.launcher.command.UsageException;
import forage.launcher.output.Rows;
import forage.launcher.script.Generator;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import picocli.CommandLine.Command;

/** {@code forage kv-to-libsvm}. */
@Command(
    name = "kv-to-libsvm",
    description = "Joins sparse rows to their labels, as a LIBSVM file.")
final class KvToLibsvmCommand extends JobCommand {
  @Override
  protected void declare(Flags flags) {
    flags.source(Source.MAIN, "--input").sink(Sink.MAIN, "--output");
    flags.option(SparseParameters.ID, "--id").option(SparseParameters.KV, "--kv");
    flags.option(SparseOptions.KV_DELIMITER).option(SparseOptions.PAIR_DELIMITER);
    Labels.declare(flags);
  }

  @Override
  protected Generator generator() {
    return new LibsvmScripts(
        Labels.of(arguments(), printsScript())
            .orElseThrow(() -> new UsageException("--labels is required.")));
  }

  @Override
  protected void run(Job job) {
    Generator generator = generator();
    Column id = KvInput.stage(job, arguments()).column(arguments().get(SparseParameters.ID));
    Rows lines = Labels.stage(job, arguments(), id);
    job.run(generator);
    job.deliver(Sink.MAIN, lines);
  }
}
