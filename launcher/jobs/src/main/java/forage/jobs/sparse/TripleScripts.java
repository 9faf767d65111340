package forage.jobs.sparse;

import static forage.jobs.sparse.SparseParameters.KEY_VALUE;

import forage.core.publish.JobTable.Content;
import forage.core.sparse.SparseOptions;
import forage.jobs.parameter.Sink;
import forage.jobs.parameter.Source;
import forage.jobs.script.Generator;
import forage.jobs.script.HiveScript;
import forage.jobs.script.PigScript;
import forage.jobs.script.Query;
import forage.jobs.script.Script;
import forage.jobs.script.Value;
import java.util.Optional;

/**
 * The text of the job that turns triples into sparse rows and a key index.
 *
 * @param joins whether the engine joins keys to their ids, rather than tasks looking them up
 */
record TripleScripts(IndexMode mode, boolean joins, Optional<Labels> labels) implements Generator {

  private static final String UNLABELLED = "forage_tmp_rows";
  private static final Value NO_NUM_FEATURES =
      Value.of("numFeatures is empty. Give the number of ids to hash the keys to.");

  @Override
  public String purpose() {
    String row = labels.isPresent() ? "a line of a LIBSVM file" : "a row (id, key_value)";
    String index =
        joins
            ? " The engine joins keys to their ids, so the index may exceed a task's memory."
            : " Each task holds the index in memory.";
    return "Turns (id, key, value) triples into %s for each id. %s%s"
        .formatted(row, mode.purpose(), mode == IndexMode.HASHED ? "" : index);
  }

  @Override
  public void pig(PigScript script) {
    script.importMacros("forage/sparse.pig");
    script.load("triples", Source.MAIN);
    new PigRows(script, mode, joins).define(Triples.named(script, "triples"));
    requireNumFeatures(script, "ASSERT " + PigRows.ALIAS + " BY SIZE(%s) > 0L, %s;");
    labels.ifPresentOrElse(
        given -> given.pig(script, PigRows.ALIAS, KEY_VALUE.name()),
        () -> script.store(PigRows.ALIAS, Sink.MAIN, Content.ROWS));
  }

  @Override
  public void hive(HiveScript script) {
    requireNumFeatures(script, "SELECT forage_check(%s != '', %s);");
    Triples triples = Triples.named(script, script.read(Source.MAIN, "t"));
    Query result = new HiveRows(script, mode, joins).query(triples);
    if (labels.isPresent()) {
      script.temporary(UNLABELLED, result.select());
      result = labels.get().hive(script, UNLABELLED + " t", KEY_VALUE.name());
    }
    HiveIndex index = new HiveIndex(script, mode, joins);
    if (mode.writesIndex()) {
      script.writeLast(Sink.MAIN, result, index::publish);
    } else {
      script.write(Sink.MAIN, result);
    }
    index.cleanUp();
  }

  /**
   * Without it, the function would write the keys as they are.
   *
   * @param assertion the statement that stops an open script, given the value and the message
   */
  private void requireNumFeatures(Script script, String assertion) {
    if (mode == IndexMode.HASHED && script.arguments().isOpen()) {
      script.add(
          assertion, script.literal(SparseOptions.NUM_FEATURES), script.literal(NO_NUM_FEATURES));
    }
  }
}
