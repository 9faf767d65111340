package forage.launcher.sparse;

import forage.core.options.InMapper;
import forage.core.options.Option;
import forage.core.sparse.SparseOptions;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.launcher.script.HiveScript;
import forage.launcher.script.Layout;
import forage.launcher.script.PigScript;
import forage.launcher.script.Query;
import forage.launcher.script.Sink;
import forage.launcher.script.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns triples into rows of an id and its {@code key_value}, with the index that this takes. */
final class KvRows {
  /** The relation that {@link #pig} defines. */
  static final String ALIAS = "kv_rows";

  static final Column KEY_VALUE = new Column("key_value", DataType.STRING);

  private static final String UNLABELLED = "forage_tmp_rows";

  private KvRows() {}

  static void pig(PigScript script, Triples triples, IndexMode mode, boolean joins) {
    script.importMacros("forage/sparse.pig");
    PigIndex index = new PigIndex(script, mode);
    List<Option<?>> options = new ArrayList<>(mode.rowOptions());
    options.add(InMapper.OPTION);
    Triples keyed = triples;
    Value file = Value.of("");
    if (joins) {
      index.build(triples);
      script.add(
          "joined = %s;",
          Layout.call("key_index_join", triples.macroArguments(), List.of(PigIndex.ALIAS)));
      keyed = new Triples("joined", triples.id(), triples.key(), triples.value());
    } else if (mode != IndexMode.HASHED) {
      file = index.buildFile(triples);
      options.addAll(index.fileOptions());
    }
    List<String> rest =
        List.of(
            script.macroArgument(file),
            script.macroArgument(script.optional(SparseOptions.KV_DELIMITER)),
            script.macroArgument(script.optional(SparseOptions.PAIR_DELIMITER)),
            script.macroOptions(options, mode.rowSettings(script.arguments(), joins)));
    script.add("%s = %s;", ALIAS, Layout.call("triple_to_kv_with", keyed.macroArguments(), rest));
  }

  /** Writes the rows to {@link Sink#MAIN}, and then the index. */
  static void hive(
      HiveScript script, Triples triples, IndexMode mode, boolean joins, Optional<Labels> labels) {
    HiveIndex index = new HiveIndex(script, mode);
    if (mode != IndexMode.HASHED) {
      index.build(triples);
    }
    List<String> options =
        new ArrayList<>(script.options(SparseOptions.KV_DELIMITER, SparseOptions.PAIR_DELIMITER));
    options.addAll(script.options(mode.rowOptions()));
    mode.rowSettings(script.arguments(), joins)
        .forEach(setting -> options.add(script.literal(Value.of(setting))));
    String key = "t." + triples.key();
    String rows = triples.rows();
    if (joins) {
      rows +=
          "\nLEFT JOIN %s i ON forage_key_name(%s) = forage_key_name(i.`key`)"
              .formatted(index.table(), key);
      key = "struct(" + key + ", i.key_id)";
    } else if (mode != IndexMode.HASHED) {
      options.add(script.literal(index.export().prefixed(SparseOptions.INDEX.name() + "=")));
    }
    String id = "t." + triples.id();
    String value = "IF(" + id + " IS NULL, NULL, t." + triples.value() + ")";
    script.comment(
        "Triples without an id form a group with no pairs, so that they are counted. The second"
            + " test in the WHERE is never true: it keeps Hive from dropping them sooner.");
    Query query =
        Query.of(
            """
            SELECT row_id AS %s, key_value
            FROM (
              SELECT %s AS row_id, %s AS key_value
              FROM %s
              GROUP BY %s
            ) kv_rows
            WHERE row_id IS NOT NULL OR key_value != ''
            """,
            triples.id(), id, Layout.call("triple_to_kv", List.of(key, value), options), rows, id);
    if (labels.isPresent()) {
      script.temporary(UNLABELLED, query);
      labels.get().hive(script, UNLABELLED + " t", KEY_VALUE.name());
    } else {
      script.write(
          Sink.MAIN, query.shapedLike("SELECT %s, '' AS key_value FROM %s", id, triples.rows()));
    }
    index.publish();
  }
}
