package forage.launcher.sparse;

import forage.core.ForageException;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.HiveScript;
import forage.launcher.script.Partition;
import forage.launcher.script.PigScript;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import java.util.Optional;

/**
 * The job that turns triples into sparse rows and a key index.
 *
 * @param joins whether the engine joins keys to their ids, rather than tasks looking them up
 */
record TripleScripts(IndexMode mode, boolean joins) implements Generator {
  static final String SAME_INDEX =
      "the new index would replace the given one, which a failed run could then damage. Write it elsewhere.";

  @Override
  public String pig(Arguments arguments) {
    PigScript script = new PigScript(checked(arguments), purpose());
    script.load("triples", Source.MAIN);
    KvRows.pig(script, Triples.named(script, "triples"), mode, joins);
    script.store(KvRows.ALIAS, Sink.MAIN);
    return script.text();
  }

  @Override
  public String hive(Arguments arguments) {
    HiveScript script = new HiveScript(checked(arguments), purpose());
    KvRows.hive(script, Triples.named(script, script.read(Source.MAIN, "t")), mode, joins);
    return script.text();
  }

  private String purpose() {
    return "Turns (id, key, value) triples into a row (id, key_value) for each id. "
        + mode.purpose()
        + (joins
            ? " The engine joins keys to their ids, so the index may be of any size."
            : " Each task holds the index in memory.");
  }

  private Arguments checked(Arguments arguments) {
    Source given = SparseParameters.indexInput(arguments);
    Sink output = SparseParameters.indexOutput(arguments);
    if (mode != IndexMode.NEW
        && arguments.has(output.table())
        && arguments.text(given.table()).equalsIgnoreCase(arguments.text(output.table()))
        && !differ(
            given.partition().flatMap(arguments::find),
            output.partition().flatMap(arguments::find))) {
      throw new ForageException(SAME_INDEX);
    }
    return arguments;
  }

  private static boolean differ(Optional<Partition> read, Optional<Partition> written) {
    return read.isPresent()
        && written.isPresent()
        && !read.get().levels().equals(written.get().levels());
  }
}
