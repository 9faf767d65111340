package forage.launcher.sparse;

import forage.core.options.Option;
import forage.core.sparse.Delimiters;
import forage.core.sparse.SparseOptions;
import forage.launcher.command.UsageException;
import forage.launcher.script.Arguments;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;

/**
 * The parameters that the sparse jobs have beside their functions' options. The names are PAI's.
 */
final class SparseParameters {
  /** What becomes of a key that a given index lacks. */
  enum OnUnknownKey {
    APPEND,
    SKIP,
    ERROR
  }

  static final Option<String> ID = Option.text("idColName", "", "The column of row ids.");
  static final Option<String> KEY = Option.text("keyColName", "", "The column of keys.");
  static final Option<String> VALUE =
      Option.text("valueColName", "", "The column of values: integers or doubles.");
  static final Option<String> KV = Option.text("kvColName", "key_value", "The column of KV text.");

  static final Option<OnUnknownKey> ON_UNKNOWN_KEY =
      Option.choice(
          SparseOptions.ON_UNKNOWN_KEY.name(),
          OnUnknownKey.APPEND,
          "A key that the given index lacks gets a new id, is left out and counted, or stops the job.");

  static final Option<Boolean> JOIN_INDEX =
      Option.flag(
          "joinIndex",
          false,
          "Join the keys to the index in the engine, for an index beyond a task's memory.");

  static final Option<String> WORK_DIR =
      Option.text(
          "workDir",
          "",
          "A folder of this job's own, for a copy of the index that tasks look keys up in.");

  private static final Source INDEX_INPUT = Source.named("indexInput", "the given index");
  private static final Sink INDEX_OUTPUT = Sink.named("indexOutput", "the index");

  private SparseParameters() {}

  /** The call's delimiters, which must differ. */
  static Delimiters delimiters(Arguments arguments) {
    return UsageException.checking(
        () ->
            new Delimiters(
                arguments.get(SparseOptions.KV_DELIMITER),
                arguments.get(SparseOptions.PAIR_DELIMITER)));
  }

  /**
   * The given index. A shipped script cannot tell whether it has partitions, and takes it whole.
   */
  static Source indexInput(Arguments arguments) {
    return arguments.isOpen() ? INDEX_INPUT.unpartitioned() : INDEX_INPUT;
  }

  /** Where the index goes, likewise. */
  static Sink indexOutput(Arguments arguments) {
    return arguments.isOpen() ? INDEX_OUTPUT.unpartitioned() : INDEX_OUTPUT;
  }
}
