package forage.jobs.sparse;

import static forage.jobs.sparse.SparseParameters.INDEX_INPUT;
import static forage.jobs.sparse.SparseParameters.INDEX_OUTPUT;

import forage.core.sparse.SparseOptions;
import forage.jobs.parameter.Arguments;
import forage.jobs.script.HiveScript;
import forage.jobs.script.Layout;
import forage.jobs.script.Query;
import forage.jobs.script.Value;
import java.util.ArrayList;
import java.util.List;

/** The statements that build and publish a key index in Hive. */
record HiveIndex(HiveScript script, IndexMode mode) {
  /** The temporary table of {@code key} and {@code key_id} that {@link #build} fills. */
  static final String TABLE = "forage_tmp_index";

  private static final String EXPORTED = "forage_tmp_lookup";

  void build(Triples triples) {
    List<String> arms = new ArrayList<>();
    List<String> columns = new ArrayList<>(List.of("`key`", "frequency"));
    if (mode.numbersKeys()) {
      script.comment("A value that is null, NaN or infinite earns its key no id.");
      arms.add(counted(triples));
    }
    if (mode.readsIndex()) {
      columns.addAll(List.of("given_key", "given_id"));
      arms.add(
          Layout.fill(
              "SELECT NULL AS `key`, NULL AS frequency, %s AS given_key, %s AS given_id\nFROM %s",
              script.identifier(SparseOptions.INDEX_KEY_COLUMN),
              script.identifier(SparseOptions.INDEX_ID_COLUMN),
              script.readWhere(INDEX_INPUT)));
    }
    String function = mode.readsIndex() ? "key_index_append" : "key_index";
    // Not inline, which would copy the whole index into memory.
    script.temporary(
        TABLE,
        Layout.fill(
            """
            SELECT entry.`key` AS `key`, entry.key_id AS key_id FROM (
              SELECT explode(%s) AS entry
              FROM (
                %s) counted) numbered
            """,
            Layout.call(function, columns, script.options(mode.idOptions())),
            String.join("\nUNION ALL\n", arms)));
  }

  private String counted(Triples triples) {
    return Layout.fill(
        """
        SELECT t.%s AS `key`, count(*) AS frequency%s
        FROM %s
        WHERE t.%s IS NOT NULL AND abs(CAST(t.%s AS DOUBLE)) <= %s
        GROUP BY t.%s
        """,
        triples.key(),
        mode.readsIndex() ? ", NULL AS given_key, NULL AS given_id" : "",
        triples.rows(),
        triples.id(),
        triples.value(),
        Double.MAX_VALUE + "D",
        triples.key());
  }

  /** Writes the index as a file that functions can read, and returns its path. */
  Value export() {
    String work = script.literal(SparseParameters.WORK_DIR);
    String folder = work.substring(0, work.length() - 1) + "/forage-${hiveconf:hive.session.id}'";
    script.comment(
        "Tasks look keys up in this copy of the index. Hive removes it when the session ends.");
    script.add(
        """
        DROP TABLE IF EXISTS %s;
        CREATE TEMPORARY TABLE %s (line STRING) STORED AS TEXTFILE
        LOCATION %s;
        INSERT OVERWRITE TABLE %s SELECT index_line(`key`, key_id) FROM %s;
        """,
        EXPORTED, EXPORTED, folder, EXPORTED, TABLE);
    return new Value(folder.substring(1, folder.length() - 1), true);
  }

  void publish() {
    String rows = "SELECT `key`, key_id FROM " + TABLE;
    Query index = Query.of("%s", rows).named(Value.of("key, key_id"));
    if (mode.readsIndex()) {
      // The output may be the given index, which has these names in an order of its own.
      index =
          index.named(
              script.columnName(SparseOptions.INDEX_KEY_COLUMN),
              script.columnName(SparseOptions.INDEX_ID_COLUMN));
    }
    if (!script.arguments().isStaged()) {
      script.create(INDEX_OUTPUT, rows);
      script.comment("Warns of keys that lose their ids. A struct reads any table's columns.");
      script.add(
          """
          SELECT forage_changed_ids(count(*)) FROM (SELECT struct(o.*) AS entry FROM %s) replaced
          LEFT JOIN %s i ON forage_key_name(replaced.entry.col1) = forage_key_name(i.`key`)
          WHERE NOT (forage_key_name(replaced.entry.col2) <=> forage_key_name(i.key_id))%s;
          """,
          script.read(INDEX_OUTPUT, "o"), TABLE, unlessInPlace());
    }
    script.write(INDEX_OUTPUT, index);
  }

  /** An index that replaces the given one has kept its ids, in whichever columns they stand. */
  private String unlessInPlace() {
    Arguments arguments = script.arguments();
    return mode.readsIndex()
            && arguments
                .text(INDEX_INPUT.partition())
                .equals(arguments.text(INDEX_OUTPUT.partition()))
        ? "\n  AND lower(%s) != lower(%s)"
            .formatted(script.literal(INDEX_INPUT.table()), script.literal(INDEX_OUTPUT.table()))
        : "";
  }
}
