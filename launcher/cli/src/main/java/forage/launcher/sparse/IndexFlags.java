package forage.launcher.sparse;

import forage.core.options.Option;
import forage.core.sparse.IdRules;
import forage.core.sparse.SparseOptions;
import forage.core.value.DataType;
import forage.launcher.command.Flags;
import forage.launcher.command.Job;
import forage.launcher.command.UsageException;
import forage.launcher.engine.EngineKind;
import forage.launcher.output.Rows;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import java.util.stream.Stream;

/** What the commands that write sparse rows have in common: their index, from flag to file. */
final class IndexFlags {
  private static final Source INPUT = SparseParameters.indexInput(Arguments.none());
  private static final Sink OUTPUT = SparseParameters.indexOutput(Arguments.none());

  private final Arguments arguments;
  private final IndexMode mode;

  IndexFlags(Arguments arguments) {
    this.arguments = arguments;
    this.mode = IndexMode.of(arguments);
  }

  static void declare(Flags flags) {
    flags.source(INPUT, "--index").sink(OUTPUT, "--index-output");
    flags
        .options(GivenIndex.OPTIONS)
        .option(SparseParameters.ON_UNKNOWN_KEY)
        .options(IdRules.OPTIONS);
    flags.option(SparseOptions.NUM_FEATURES);
    flags.option(SparseParameters.JOIN_INDEX).scriptOption(SparseParameters.WORK_DIR);
  }

  IndexMode mode() {
    return mode;
  }

  /** Refuses a flag that would do nothing. */
  void check() {
    if (mode == IndexMode.HASHED) {
      refuseIndexOptions();
    }
    for (Option<?> option : IdRules.OPTIONS) {
      if (arguments.has(option) && !mode.idOptions().contains(option)) {
        throw new UsageException(
            option.name()
                + (mode == IndexMode.APPEND
                    ? " is for a new index: a given one is never renumbered."
                    : " is for new keys, which get ids only with onUnknownKey=append."));
      }
    }
    if (mode == IndexMode.NEW
        && arguments.get(SparseParameters.ON_UNKNOWN_KEY) != SparseParameters.OnUnknownKey.APPEND) {
      throw new UsageException("onUnknownKey needs an index to tell known keys by. Give --index.");
    }
  }

  private void refuseIndexOptions() {
    Stream.concat(
            Stream.of(
                INPUT.table(),
                OUTPUT.table(),
                SparseParameters.ON_UNKNOWN_KEY,
                SparseParameters.JOIN_INDEX),
            IdRules.OPTIONS.stream())
        .filter(arguments::has)
        .findFirst()
        .ifPresent(
            option -> {
              throw new UsageException(
                  "numFeatures hashes keys with no index, so there is no use for "
                      + option.name()
                      + ".");
            });
  }

  /**
   * Whether the engine joins the index: on request, or because a script has nowhere to put a file.
   */
  boolean joins(EngineKind engine, boolean printsScript) {
    boolean hasFile =
        engine == EngineKind.PIG
            ? PigIndex.hasFile(arguments, mode)
            : arguments.has(SparseParameters.WORK_DIR);
    return arguments.get(SparseParameters.JOIN_INDEX)
        || (printsScript && !hasFile && mode != IndexMode.HASHED);
  }

  /** Stages the given index, runs the job, and delivers the index and then the rows. */
  void run(Job job, Generator generator, DataType dataKeyType, Rows rows) {
    DataType keyType = dataKeyType;
    if (mode.readsIndex()) {
      GivenIndex given = new GivenIndex(arguments.get(INPUT.table()), arguments, dataKeyType);
      if (!arguments.get(SparseParameters.JOIN_INDEX)) {
        given.check();
      }
      given.stage(job, INPUT);
      keyType = given.keyType();
    }
    job.set(SparseParameters.WORK_DIR, job.session().scratch("work").toString());
    Rows index =
        mode.writesIndex(arguments) ? job.expect(OUTPUT, GivenIndex.columns(keyType)) : null;
    job.run(generator);
    if (index != null && (job.hasFile(OUTPUT) || !job.hasFile(Sink.MAIN))) {
      job.deliver(OUTPUT, index);
    } else if (index != null) {
      job.session()
          .progress(
              "The index is not kept. To read these rows back or add to them, give --index-output.");
    }
    job.deliver(Sink.MAIN, rows);
  }
}
