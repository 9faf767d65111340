package forage.jobs.sparse;

import forage.jobs.script.Script;
import java.util.List;

/**
 * The triples of a script.
 *
 * @param rows in Pig an alias; in Hive what follows FROM, under the alias {@code t}
 */
record Triples(String rows, String id, String key, String value) {
  /** The columns that the job's parameters name. */
  static Triples named(Script script, String rows) {
    return new Triples(
        rows,
        script.identifier(SparseParameters.ID),
        script.identifier(SparseParameters.KEY),
        script.identifier(SparseParameters.VALUE));
  }

  /** The first arguments of each of the Pig macros. */
  List<String> macroArguments() {
    return List.of(rows, id, key, value);
  }
}
