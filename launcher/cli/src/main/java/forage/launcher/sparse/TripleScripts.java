package forage.launcher.sparse;

import forage.core.ForageException;
import forage.core.options.Option;
import forage.core.sparse.SparseOptions;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.HiveScript;
import forage.launcher.script.Partition;
import forage.launcher.script.PigScript;
import forage.launcher.script.Script;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import forage.launcher.script.Value;
import java.util.Locale;
import java.util.Optional;

/**
 * The job that turns triples into sparse rows and a key index.
 *
 * @param joins whether the engine joins keys to their ids, rather than tasks looking them up
 */
record TripleScripts(IndexMode mode, boolean joins, Optional<Labels> labels) implements Generator {
  TripleScripts(IndexMode mode, boolean joins) {
    this(mode, joins, Optional.empty());
  }

  static final String SAME_INDEX =
      "the new index would replace the given one, which a failed run could then damage. Write it elsewhere.";

  static final String ROWS_ON_INDEX =
      "the rows and the index would replace each other. Give each a table of its own.";

  private static final Value NO_NUM_FEATURES =
      Value.of("numFeatures is empty. Give the number of ids to hash the keys to.");

  @Override
  public String pig(Arguments arguments) {
    PigScript script = new PigScript(checked(arguments), purpose());
    script.load("triples", Source.MAIN);
    KvRows.pig(script, Triples.named(script, "triples"), mode, joins);
    requireNumFeatures(script, "ASSERT " + KvRows.ALIAS + " BY SIZE(%s) > 0L, %s;");
    labels.ifPresentOrElse(
        given -> given.pig(script, KvRows.ALIAS, KvRows.KEY_VALUE.name()),
        () -> script.store(KvRows.ALIAS, Sink.MAIN));
    return script.text();
  }

  @Override
  public String hive(Arguments arguments) {
    HiveScript script = new HiveScript(checked(arguments), purpose());
    requireNumFeatures(script, "SELECT forage_check(%s != '', %s);");
    KvRows.hive(script, Triples.named(script, script.read(Source.MAIN, "t")), mode, joins, labels);
    return script.text();
  }

  /**
   * Without it, the function would write the keys as they are.
   *
   * @param assertion the statement that stops an open script, given the value and the message
   */
  private void requireNumFeatures(Script script, String assertion) {
    if (mode == IndexMode.HASHED) {
      Value given = script.value(SparseOptions.NUM_FEATURES);
      if (given.open()) {
        script.add(assertion, script.literal(given), script.literal(NO_NUM_FEATURES));
      }
    }
  }

  private String purpose() {
    String row = labels.isPresent() ? "a line of a LIBSVM file" : "a row (id, key_value)";
    String index =
        joins
            ? " The engine joins keys to their ids, so the index may be of any size."
            : " Each task holds the index in memory.";
    return "Turns (id, key, value) triples into "
        + row
        + " for each id. "
        + mode.purpose()
        + (mode == IndexMode.HASHED ? "" : index);
  }

  private Arguments checked(Arguments arguments) {
    Source given = SparseParameters.indexInput(arguments);
    Sink output = SparseParameters.indexOutput(arguments);
    Optional<Place> read = Place.of(arguments, given.table(), given.partition());
    Optional<Place> index = Place.of(arguments, output.table(), output.partition());
    Optional<Place> rows = Place.of(arguments, Sink.MAIN.table(), Sink.MAIN.partition());
    if (mode.readsIndex() && Place.overlap(read, index)) {
      throw new ForageException(SAME_INDEX);
    } else if (Place.overlap(rows, index) || (mode.readsIndex() && Place.overlap(rows, read))) {
      throw new ForageException(ROWS_ON_INDEX);
    }
    return arguments;
  }

  /** A table, whichever way it is spelled, or one of its partitions. */
  private record Place(String table, Optional<Partition> partition) {
    static Optional<Place> of(
        Arguments arguments, Option<String> table, Optional<Option<Partition>> partition) {
      if (!arguments.has(table)) {
        return Optional.empty();
      }
      String name = arguments.text(table).toLowerCase(Locale.ROOT).replaceFirst("^default\\.", "");
      String path = new org.apache.hadoop.fs.Path(name).toString();
      return Optional.of(new Place(path, partition.flatMap(arguments::find)));
    }

    static boolean overlap(Optional<Place> one, Optional<Place> other) {
      return one.isPresent() && other.isPresent() && one.get().overlaps(other.get());
    }

    private boolean overlaps(Place other) {
      return table.equals(other.table)
          && (partition.isEmpty()
              || other.partition.isEmpty()
              || partition.get().levels().equals(other.partition.get().levels()));
    }
  }
}
