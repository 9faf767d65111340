package forage.jobs.sparse;

import static forage.jobs.parameter.Condition.given;
import static forage.jobs.sparse.SparseParameters.INDEX_INPUT;
import static forage.jobs.sparse.SparseParameters.INDEX_OUTPUT;
import static forage.jobs.sparse.SparseParameters.ON_UNKNOWN_KEY;

import forage.core.options.OnBadValue;
import forage.core.options.Option;
import forage.core.sparse.IdRules;
import forage.core.sparse.SparseOptions;
import forage.jobs.parameter.Arguments;
import forage.jobs.parameter.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where a job's index comes from. */
public enum IndexMode {
  HASHED("_hashed", "Keys are hashed to their ids, in one pass and with no index."),
  COPIED("_fixed_copy", "Only the keys of the given index are allowed, and it is copied."),
  FIXED("_fixed", "Only the keys of the given index are allowed."),
  APPEND("_append", "The given index keeps its ids. New keys are numbered after them."),
  NEW("", "It numbers the keys in a new index.");

  /** Whether the call allows no new key. */
  static final Condition CLOSED = Condition.oneOf(ON_UNKNOWN_KEY, List.of("skip", "error"));

  private final String suffix;
  private final String purpose;

  IndexMode(String suffix, String purpose) {
    this.suffix = suffix;
    this.purpose = purpose;
  }

  public static IndexMode of(Arguments arguments) {
    return Stream.of(values())
        .filter(mode -> mode.when().map(when -> when.holds(arguments)).orElse(true))
        .findFirst()
        .orElseThrow();
  }

  /** The arguments that ask for this mode, unless they ask for one before it. */
  Optional<Condition> when() {
    Condition hasIndex = given(INDEX_INPUT.table());
    return switch (this) {
      case HASHED -> Optional.of(given(SparseOptions.NUM_FEATURES));
      case COPIED -> Optional.of(hasIndex.and(CLOSED).and(given(INDEX_OUTPUT.table())));
      case FIXED -> Optional.of(hasIndex.and(CLOSED));
      case APPEND -> Optional.of(hasIndex);
      case NEW -> Optional.empty();
    };
  }

  /** The name of the shipped script. */
  String script() {
    return "triple_to_kv" + suffix;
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
      case FIXED, COPIED, HASHED -> List.of();
    };
  }

  public boolean readsIndex() {
    return this != NEW && this != HASHED;
  }

  public boolean writesIndex() {
    return this != FIXED && this != HASHED;
  }

  boolean numbersKeys() {
    return this == NEW || this == APPEND;
  }

  /** The parameters that the job hands on to the function that writes its rows. */
  List<Option<?>> rowOptions() {
    List<Option<?>> options =
        new ArrayList<>(List.of(SparseOptions.ON_DUPLICATE, OnBadValue.OPTION));
    if (!numbersKeys()) {
      options.add(this == HASHED ? SparseOptions.NUM_FEATURES : SparseOptions.ON_UNKNOWN_KEY);
    }
    return options;
  }

  /** What that function is told besides. Without limits, an unknown key means a changed input. */
  List<String> rowSettings(Arguments arguments, boolean joins) {
    List<String> settings = new ArrayList<>();
    if (numbersKeys()
        && (arguments.isOpen()
            || arguments.has(SparseOptions.MIN_FREQUENCY)
            || arguments.has(SparseOptions.MAX_KEYS))) {
      settings.add(SparseOptions.ON_UNKNOWN_KEY.name() + "=skip");
    }
    if (this == NEW && !joins) {
      settings.add(SparseOptions.ALLOW_EMPTY_INDEX.name() + "=true");
    }
    return settings;
  }
}
