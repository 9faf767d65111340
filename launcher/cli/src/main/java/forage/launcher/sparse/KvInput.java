package forage.launcher.sparse;

import forage.core.options.OnBadValue;
import forage.core.sparse.SparseOptions;
import forage.core.value.DataType;
import forage.launcher.command.Flags;
import forage.launcher.command.Job;
import forage.launcher.input.StagedInput;
import forage.launcher.input.Wanted;
import forage.launcher.script.Arguments;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;

/** What the commands that read sparse rows have in common. */
final class KvInput {
  private KvInput() {}

  static void declare(Flags flags) {
    flags.source(Source.MAIN, "--input").sink(Sink.MAIN, "--output");
    flags.option(SparseParameters.ID, "--id");
    flags
        .option(SparseOptions.INDEX)
        .options(GivenIndex.OPTIONS)
        .option(SparseOptions.ON_UNKNOWN_KEY);
    flags
        .option(SparseOptions.KV_DELIMITER)
        .option(SparseOptions.PAIR_DELIMITER)
        .option(OnBadValue.OPTION);
  }

  /** Stages the ids and the KV text. */
  static StagedInput stage(Job job, Arguments given) {
    String id = given.get(SparseParameters.ID);
    String kv = given.get(SparseParameters.KV);
    StagedInput rows = job.stage(Source.MAIN, Wanted.none().keys(id).typed(DataType.STRING, kv));
    job.set(SparseParameters.ID, rows.name(id));
    job.set(SparseParameters.KV, rows.name(kv));
    return rows;
  }

  /** Stages the file of the function's {@code index} option, if the call has one. */
  static void stageIndex(Job job, Arguments given, DataType keyType) {
    if (given.has(SparseOptions.INDEX)) {
      GivenIndex index = new GivenIndex(given.get(SparseOptions.INDEX), given, keyType);
      index.check();
      index.stageFile(job);
    }
  }
}
