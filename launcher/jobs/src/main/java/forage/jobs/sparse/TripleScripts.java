package forage.jobs.sparse;

import static forage.jobs.sparse.SparseParameters.KEY_VALUE;

import forage.core.options.InMapper;
import forage.core.options.Option;
import forage.core.publish.JobTable.Content;
import forage.core.sparse.SparseOptions;
import forage.jobs.parameter.Sink;
import forage.jobs.parameter.Source;
import forage.jobs.script.Generator;
import forage.jobs.script.HiveScript;
import forage.jobs.script.Layout;
import forage.jobs.script.PigScript;
import forage.jobs.script.Query;
import forage.jobs.script.Script;
import forage.jobs.script.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The text of the job that turns triples into sparse rows and a key index.
 *
 * @param joins whether the engine joins keys to their ids, rather than tasks looking them up
 */
record TripleScripts(IndexMode mode, boolean joins, Optional<Labels> labels) implements Generator {
  private static final String ROWS = "kv_rows";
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
    Triples triples = Triples.named(script, "triples");
    PigIndex index = new PigIndex(script, mode);
    List<Option<?>> options = new ArrayList<>(mode.rowOptions());
    options.add(InMapper.OPTION);
    Value file = Value.of("");
    if (joins) {
      index.build(triples);
      script.add(
          "joined = %s;",
          Layout.call("key_index_join", triples.macroArguments(), List.of(PigIndex.ALIAS)));
      triples = Triples.named(script, "joined");
    } else if (mode != IndexMode.HASHED) {
      file = index.buildFile(triples);
      options.addAll(index.fileOptions());
    }
    List<String> rest = new ArrayList<>(List.of(script.macroArgument(file)));
    SparseParameters.DELIMITERS.forEach(
        each -> rest.add(script.macroArgument(script.optional(each))));
    rest.add(script.macroOptions(options, mode.rowSettings(script.arguments(), joins)));
    script.add("%s = %s;", ROWS, Layout.call("triple_to_kv_with", triples.macroArguments(), rest));
    requireNumFeatures(script, "ASSERT " + ROWS + " BY SIZE(%s) > 0L, %s;");
    labels.ifPresentOrElse(
        given -> given.pig(script, ROWS, KEY_VALUE.name()),
        () -> script.store(ROWS, Sink.MAIN, Content.ROWS));
  }

  @Override
  public void hive(HiveScript script) {
    requireNumFeatures(script, "SELECT forage_check(%s != '', %s);");
    Triples triples = Triples.named(script, script.read(Source.MAIN, "t"));
    HiveIndex index = new HiveIndex(script, mode);
    if (mode != IndexMode.HASHED) {
      index.build(triples);
    }
    Query result = hiveRows(script, triples, index);
    if (labels.isPresent()) {
      script.temporary(UNLABELLED, result.select());
      result = labels.get().hive(script, UNLABELLED + " t", KEY_VALUE.name());
    }
    if (mode.writesIndex()) {
      script.writeLast(Sink.MAIN, result, index::publish);
    } else {
      script.write(Sink.MAIN, result);
    }
  }

  private Query hiveRows(HiveScript script, Triples triples, HiveIndex index) {
    List<String> options = new ArrayList<>(script.options(SparseParameters.DELIMITERS));
    options.addAll(script.options(mode.rowOptions()));
    mode.rowSettings(script.arguments(), joins)
        .forEach(setting -> options.add(script.literal(Value.of(setting))));
    String key = "t." + triples.key();
    String rows = triples.rows();
    if (joins) {
      rows +=
          "\nLEFT JOIN %s i ON forage_key_name(%s) = forage_key_name(i.`key`)"
              .formatted(HiveIndex.TABLE, key);
      key = "struct(" + key + ", i.key_id)";
    } else if (mode != IndexMode.HASHED) {
      options.add(script.literal(index.export().prefixed(SparseOptions.INDEX.name() + "=")));
    }
    String id = "t." + triples.id();
    // Hive would part the id -0.0 from 0.0.
    String group = "forage_group_key(" + id + ")";
    String value = "IF(" + id + " IS NULL, NULL, t." + triples.value() + ")";
    script.comment(
        "Triples without an id form a group with no pairs, so that they are counted. The second"
            + " test in the WHERE is never true: it keeps Hive from dropping them sooner.");
    return Query.of(
            """
            SELECT row_id AS %s, key_value FROM (
              SELECT %s AS row_id, %s AS key_value
              FROM %s
              GROUP BY %s) kv_rows
            WHERE row_id IS NOT NULL OR key_value != ''
            """,
            triples.id(),
            group,
            Layout.call("triple_to_kv", List.of(key, value), options),
            rows,
            group)
        .shapedLike("SELECT %s, '' AS key_value FROM %s", id, triples.rows())
        .named(script.columnName(SparseParameters.ID), Value.of(KEY_VALUE.name()));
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
