package forage.launcher.flex;

import static java.util.stream.Collectors.joining;

import forage.core.flex.keys.KeysFormat;
import forage.core.options.Option;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.launcher.script.HiveScript;
import forage.launcher.script.Layout;
import forage.launcher.script.PigScript;
import forage.launcher.script.Query;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;

/** Keys tables as the inputs and outputs of scripts. */
final class KeysTables {
  private static final String PIG_STORAGE = "forage.pig.KeysStorage()";

  static final Source OLD = source("oldKeys", "the approved keys");
  static final Source NEW = source("newKeys", "the newer keys");

  static final Sink OUTPUT =
      new Sink(
          Sink.MAIN.table(),
          Sink.MAIN.partition(),
          Option.text(Sink.MAIN.storer().name(), PIG_STORAGE, Sink.MAIN.storer().help()));

  private KeysTables() {}

  private static Source source(String prefix, String what) {
    String schema =
        KeysFormat.ROW.fields().stream()
            .map(column -> column.name() + ":" + column.type().pigName())
            .collect(joining(", "));
    return Source.named(prefix, what).withDefaults(PIG_STORAGE, schema);
  }

  /** Defines the relation {@code pair}: one row with the bags old_keys and new_keys. */
  static void pigPair(PigScript script) {
    script.load("old_keys", OLD);
    script.load("new_keys", NEW);
    script.add("pair = COGROUP old_keys ALL, new_keys ALL;");
  }

  /** What follows FROM for one row with the arrays old_keys and new_keys. */
  static String hivePair(HiveScript script) {
    String row = "struct(" + KeysFormat.COLUMN_NAMES.replace(" pig_type", "\n    pig_type") + ")";
    return Layout.fill(
        """
        (
          SELECT collect_list(IF(is_old, key_row, NULL)) AS old_keys,
                 collect_list(IF(is_old, NULL, key_row)) AS new_keys
          FROM (
            SELECT true AS is_old, %s AS key_row
            FROM %s
            UNION ALL
            SELECT false AS is_old, %s AS key_row
            FROM %s
          ) tagged
        ) pair
        """,
        row, script.readWhere(OLD), row, script.readWhere(NEW));
  }

  /** Flattens a call's bag in Pig, whose fields would otherwise carry a prefix. */
  static String pigRows(String call, DataType row) {
    return Layout.fill(
        "FLATTEN(%s) AS (\n    %s)",
        call, row.fields().stream().map(Column::name).collect(joining(", ")));
  }

  /** Lets Hive create a missing table without planning the query twice. */
  static Query shaped(Query query, DataType row) {
    return query.shapedLike(
        "SELECT\n  %s",
        row.fields().stream()
            .map(column -> "CAST(NULL AS " + column.type() + ") AS " + column.name())
            .collect(joining(",\n")));
  }
}
