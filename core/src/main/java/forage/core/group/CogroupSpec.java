package forage.core.group;

import static forage.core.ForageException.quote;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toList;

import forage.core.ForageException;
import forage.core.options.ColumnList;
import forage.core.options.ColumnSpec;
import forage.core.options.OnBadValue;
import forage.core.options.Option;
import forage.core.options.Options;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** A cogroup as the user wrote it: mappings and options, with no types yet. */
public final class CogroupSpec {
  public static final Option<List<ColumnRef>> BY =
      Option.of(
          "by",
          "a list of columns, input.column, ...",
          "",
          "The key columns of every input, in the key's order. With it, EMPTY of a key column is"
              + " the key, and keys of different kinds are refused.",
          text -> words(text).stream().map(ColumnRef::parse).collect(toList()));

  public static final Option<List<String>> INNER =
      Option.of(
          "inner",
          "a list of inputs",
          "",
          "Inputs that a group must have a row of, or else it gives no result.",
          CogroupSpec::words);

  public static final Option<List<String>> INPUT_NAMES =
      Option.of(
          "inputNames",
          "a list of inputs",
          "",
          "In Pig, what the mappings call the bags, in order. By default it is their aliases, which"
              + " a macro changes and a projection loses.",
          CogroupSpec::words);

  public static final Option<Long> MAX_MEMORY_MB =
      Option.integer(
          "maxMemoryMb",
          "",
          1,
          2047,
          "The memory that one EMPTY may take for one key. By default the EMPTY columns share a"
              + " quarter of the task's heap.");

  public static final List<Option<?>> OPTIONS =
      Collections.unmodifiableList(
          Arrays.asList(BY, INNER, INPUT_NAMES, MAX_MEMORY_MB, OnBadValue.OPTION));

  private final List<Mapping> mappings;
  private final List<ColumnRef> keys;
  private final List<String> inner;
  private final Options options;

  public CogroupSpec(List<String> mappingTexts, Options options) {
    this.mappings = mappingTexts.stream().map(Mapping::parse).collect(toList());
    this.keys = options.find(BY).orElse(Collections.emptyList());
    this.inner = options.find(INNER).orElse(Collections.emptyList());
    this.options = options;
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (Mapping mapping : mappings) {
      if (!names.add(mapping.name())) {
        throw mapping.blame(
            new ForageException("an earlier column is named " + mapping.name() + " too."));
      }
      if (OPTIONS.stream().anyMatch(option -> option.name().equals(mapping.name()))) {
        throw mapping.blame(
            new ForageException(mapping.name() + " is an option. Give the column another name."));
      }
    }
  }

  /** Reads mappings and options in any order, as Pig's constructor gets them. */
  public static CogroupSpec parse(List<String> strings) {
    Map<Boolean, List<String>> isOption =
        strings.stream()
            .collect(
                partitioningBy(s -> OPTIONS.stream().anyMatch(o -> s.startsWith(o.name() + "="))));
    return new CogroupSpec(
        requireNonNull(isOption.get(false)),
        Options.parse(OPTIONS, requireNonNull(isOption.get(true))));
  }

  private static List<String> words(String list) {
    List<String> words = new ArrayList<>();
    for (ColumnSpec item : ColumnList.parse(list)) {
      if (item.type().isPresent() || item.alias().isPresent()) {
        throw new ForageException(quote(item.toString()) + " must be a name, with no type or AS.");
      }
      words.add(item.key());
    }
    return words;
  }

  public List<Mapping> mappings() {
    return mappings;
  }

  /** An input's key columns, in order. There are none unless {@link #BY} names them. */
  public List<ColumnRef> keysOf(String input) {
    return keys.stream().filter(key -> key.isOf(input)).collect(toList());
  }

  /** The mappings that read an input. */
  public List<Mapping> mappingsOf(String input) {
    return mappings.stream().filter(mapping -> mapping.source().isOf(input)).collect(toList());
  }

  /** The names that {@link #INPUT_NAMES} gives to Pig's bags. */
  public Optional<List<String>> inputNames() {
    return options.find(INPUT_NAMES);
  }

  public boolean hasInnerInputs() {
    return !inner.isEmpty();
  }

  public boolean isInner(String input) {
    return inner.stream().anyMatch(input::equalsIgnoreCase);
  }

  /** Checks that the inputs are distinct, are the ones spoken of, and have keys of one length. */
  public void checkInputs(List<String> inputs) {
    if (mappings.isEmpty()) {
      throw new ForageException("give one mapping for each column: " + Mapping.SYNTAX + ".");
    }
    Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (String input : inputs) {
      if (!known.add(input)) {
        throw new ForageException("two inputs are named " + quote(input) + ". Rename one.");
      }
    }
    for (Mapping mapping : mappings) {
      if (!known.contains(mapping.source().input())) {
        throw mapping.blame(unknown(mapping.source().input(), inputs));
      }
    }
    for (ColumnRef key : keys) {
      if (!known.contains(key.input())) {
        throw unknown(key.input(), inputs).at("option by");
      }
      if (!key.column().isPresent()) {
        throw new ForageException("option by takes columns, not " + quote(key.toString()) + ".");
      }
    }
    for (String input : inner) {
      if (!known.contains(input)) {
        throw unknown(input, inputs).at("option inner");
      }
    }
    checkKeyLengths(inputs);
  }

  private void checkKeyLengths(List<String> inputs) {
    for (String input : inputs) {
      int wanted = keysOf(inputs.get(0)).size();
      if (keysOf(input).size() != wanted) {
        throw new ForageException(
            "option by must give every input as many key columns, but gives "
                + (inputs.get(0) + " " + wanted + " and " + input + " " + keysOf(input).size())
                + ".");
      }
    }
  }

  private static ForageException unknown(String input, List<String> inputs) {
    return new ForageException(
        "there is no input " + quote(input) + ". The inputs are " + Input.listing(inputs) + ".");
  }

  boolean nullsBadValues() {
    return options.get(OnBadValue.OPTION) == OnBadValue.NULL;
  }

  /** The bytes that one EMPTY may take for one key. */
  long listLimit() {
    long lists = mappings.stream().filter(m -> m.function() == Mapping.Function.EMPTY).count();
    long share = Runtime.getRuntime().maxMemory() / 4 / Math.max(lists, 1);
    return options.find(MAX_MEMORY_MB).map(mb -> mb << 20).orElse(Math.min(share, 1L << 30));
  }
}
