package forage.launcher.sparse;

import forage.core.options.OnBadValue;
import forage.core.options.Option;
import forage.core.sparse.IdRules;
import forage.core.sparse.SparseOptions;
import forage.launcher.script.Arguments;
import java.util.ArrayList;
import java.util.List;

/** Where a job's index comes from. */
enum IndexMode {
  NEW("", "It numbers the keys in a new index."),
  APPEND("_append", "The given index keeps its ids. New keys are numbered after them."),
  FIXED("_fixed", "Only the keys of the given index are allowed."),
  HASHED("_hashed", "Keys are hashed to their ids, in one pass and with no index.");

  private final String suffix;
  private final String purpose;

  IndexMode(String suffix, String purpose) {
    this.suffix = suffix;
    this.purpose = purpose;
  }

  static IndexMode of(Arguments arguments) {
    if (arguments.has(SparseOptions.NUM_FEATURES)) {
      return HASHED;
    } else if (!arguments.has(SparseParameters.indexInput(arguments).table())) {
      return NEW;
    }
    return arguments.get(SparseParameters.ON_UNKNOWN_KEY) == SparseParameters.OnUnknownKey.APPEND
        ? APPEND
        : FIXED;
  }

  /** What this mode adds to the name of a shipped script. */
  String suffix() {
    return suffix;
  }

  /** A sentence or two for a script's header. */
  String purpose() {
    return purpose;
  }

  /** The options that decide which keys get which ids. */
  List<Option<?>> idOptions() {
    return switch (this) {
      case NEW -> IdRules.OPTIONS;
      case APPEND -> List.of(SparseOptions.MIN_FREQUENCY, SparseOptions.MAX_KEYS);
      case FIXED, HASHED -> List.of();
    };
  }

  boolean readsIndex() {
    return this == APPEND || this == FIXED;
  }

  private boolean numbersKeys() {
    return this == NEW || this == APPEND;
  }

  /** Whether some keys may earn no id. */
  boolean limitsKeys(Arguments arguments) {
    return numbersKeys()
        && (arguments.isOpen()
            || arguments.has(SparseOptions.MIN_FREQUENCY)
            || arguments.has(SparseOptions.MAX_KEYS));
  }

  /** A fixed index is copied only on request. */
  boolean writesIndex(Arguments arguments) {
    return numbersKeys() || arguments.has(SparseParameters.indexOutput(arguments).table());
  }

  /** The parameters that the job hands on to the function that writes its rows. */
  List<Option<?>> rowOptions() {
    return switch (this) {
      case NEW, APPEND -> List.of(SparseOptions.ON_DUPLICATE, OnBadValue.OPTION);
      case FIXED ->
          List.of(SparseOptions.ON_DUPLICATE, OnBadValue.OPTION, SparseOptions.ON_UNKNOWN_KEY);
      case HASHED ->
          List.of(SparseOptions.ON_DUPLICATE, OnBadValue.OPTION, SparseOptions.NUM_FEATURES);
    };
  }

  /** What that function is told besides. Without limits, an unknown key means a changed input. */
  List<String> rowSettings(Arguments arguments, boolean joins) {
    List<String> settings = new ArrayList<>();
    if (limitsKeys(arguments)) {
      settings.add(SparseOptions.ON_UNKNOWN_KEY.name() + "=skip");
    }
    if (this == NEW && !joins) {
      settings.add(SparseOptions.ALLOW_EMPTY_INDEX.name() + "=true");
    }
    return settings;
  }
}
