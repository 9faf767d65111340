package forage.launcher.sparse;

import static forage.core.ForageException.quote;

import forage.core.options.Option;
import forage.core.sparse.IndexFaults;
import forage.core.sparse.SparseOptions;
import forage.launcher.script.Arguments;
import forage.launcher.script.HiveScript;
import forage.launcher.script.Layout;
import forage.launcher.script.Query;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import forage.launcher.script.Value;
import java.util.ArrayList;
import java.util.List;

/** The statements that build, check and publish a key index in Hive. */
final class HiveIndex {
  private static final String GIVEN = "forage_tmp_given";
  private static final String BUILT = "forage_tmp_index";
  private static final String EXPORTED = "forage_tmp_lookup";

  private final HiveScript script;
  private final IndexMode mode;

  HiveIndex(HiveScript script, IndexMode mode) {
    this.script = script;
    this.mode = mode;
  }

  /** The temporary table of {@code key} and {@code key_id} that {@link #build} fills. */
  String table() {
    return mode == IndexMode.FIXED ? GIVEN : BUILT;
  }

  void build(Triples triples) {
    if (script.arguments().isOpen()) {
      checkTablesDiffer();
    }
    if (mode != IndexMode.NEW) {
      readGiven(script);
      checkGiven();
    }
    if (mode != IndexMode.FIXED) {
      number(triples);
    }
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
        EXPORTED, EXPORTED, folder, EXPORTED, table());
    return new Value(folder.substring(1, folder.length() - 1), true);
  }

  /** Comes last, so that a job which fails leaves the old index beside the old rows. */
  void publish() {
    Arguments arguments = script.arguments();
    if (mode.writesIndex(arguments)) {
      String rows = "SELECT `key`, key_id FROM " + table();
      script.write(
          SparseParameters.indexOutput(arguments),
          Query.of("%s SORT BY key_id", rows).shapedLike("%s", rows));
    }
  }

  private void checkTablesDiffer() {
    Arguments arguments = script.arguments();
    Option<String> given = SparseParameters.indexInput(arguments).table();
    Option<String> written = SparseParameters.indexOutput(arguments).table();
    List<String> checks = new ArrayList<>();
    if (mode.writesIndex(arguments)) {
      checks.add(differ(Sink.MAIN.table(), written, TripleScripts.ROWS_ON_INDEX));
    }
    if (mode != IndexMode.NEW) {
      checks.add(differ(Sink.MAIN.table(), given, TripleScripts.ROWS_ON_INDEX));
    }
    if (mode == IndexMode.APPEND) {
      checks.add(differ(given, written, TripleScripts.SAME_INDEX));
    }
    script.add("SELECT %s;", String.join(",\n  ", checks));
  }

  private String differ(Option<String> one, Option<String> other, String message) {
    return Layout.fill(
        "forage_check(%s\n    != %s,\n    %s)", fullName(one), fullName(other), text(message));
  }

  private String fullName(Option<String> table) {
    return "substring_index(lower(concat(current_database(), '.', %s)), '.', -2)"
        .formatted(script.literal(table));
  }

  /**
   * Copies the given index into a temporary table of {@code key} and {@code key_id}, and names it.
   */
  static String readGiven(HiveScript script) {
    Source given = SparseParameters.indexInput(script.arguments());
    script.temporary(
        GIVEN,
        Query.of(
            "SELECT %s AS `key`, forage_key_as(%s, 0L) AS key_id\nFROM %s",
            script.identifier(SparseOptions.INDEX_KEY_COLUMN),
            script.identifier(SparseOptions.INDEX_ID_COLUMN),
            script.readWhere(given)));
    return GIVEN;
  }

  private void checkGiven() {

    script.comment("The given index must pair keys and ids one to one.");
    script.add(
        """
        SELECT
          forage_check(count(forage_key_name(`key`)) = count(*) AND count(key_id) = count(*),
            %s),
          forage_check(count(*) > 0, %s)
        FROM %s;
        SELECT forage_check(count(*) = 1, printf(%s,
            forage_key_name(`key`), min(key_id), max(key_id)))
        FROM %s GROUP BY forage_key_name(`key`) HAVING count(*) > 1;
        SELECT forage_check(count(*) = 1, printf(%s,
            key_id, min(forage_key_name(`key`)), max(forage_key_name(`key`))))
        FROM %s GROUP BY key_id HAVING count(*) > 1;
        """,
        text(IndexFaults.INCOMPLETE_ROW),
        text(IndexFaults.EMPTY),
        GIVEN,
        text(IndexFaults.KEY_WITH_TWO_IDS.formatted(quote("%s"), "%d", "%d")),
        GIVEN,
        text(IndexFaults.ID_WITH_TWO_KEYS.formatted("%d", quote("%s"), quote("%s"))),
        GIVEN);
  }

  private void number(Triples triples) {
    List<String> steps = new ArrayList<>(List.of(counted(triples), newKeys()));
    String chosen = "new_keys";
    if (mode.limitsKeys(script.arguments())) {
      steps.add(earning());
      chosen = "earning";
    }
    script.comment(
        "The comparison leaves out null, NaN and infinite values, whose keys earn no id by them.");
    Query ids = mode == IndexMode.NEW ? fromFirstId(chosen) : afterGiven(chosen);
    script.temporary(BUILT, ids.with("%s", String.join(", ", steps)));
  }

  private static String counted(Triples triples) {
    return Layout.fill(
        """
        counted AS (
          SELECT t.%s AS `key`, count(*) AS frequency
          FROM %s
          WHERE t.%s IS NOT NULL AND abs(CAST(t.%s AS DOUBLE)) <= %s
          GROUP BY t.%s
        )
        """,
        triples.key(),
        triples.rows(),
        triples.id(),
        triples.value(),
        Double.MAX_VALUE + "D",
        triples.key());
  }

  /**
   * The frequency in the WHERE keeps Hive from testing every triple instead of every key.
   *
   * <p>Groups once more, since two values can be one key: 0.0 and -0.0. The HAVING stands for a
   * test for null, of which Hive 4 would make an anti join that forgets the given key's type.
   */
  private String newKeys() {
    boolean appends = mode == IndexMode.APPEND;
    String key = "forage_key_as(c.`key`, " + (appends ? "g" : "c") + ".`key`)";
    return Layout.fill(
        """
        new_keys AS (
          SELECT %s AS `key`, sum(c.frequency) AS frequency
          FROM counted c%s
          WHERE forage_key_name(IF(c.frequency > 0, c.`key`, NULL)) IS NOT NULL
          GROUP BY %s%s
        )
        """,
        key,
        appends
            ? "\nLEFT JOIN " + GIVEN + " g ON forage_key_name(c.`key`) = forage_key_name(g.`key`)"
            : "",
        key,
        appends ? "\nHAVING count(g.key_id) = 0" : "");
  }

  private String earning() {
    return Layout.fill(
        """
        earning AS (
          SELECT `key`
          FROM (
            SELECT `key`, frequency, row_number() OVER (ORDER BY frequency DESC, `key`) AS place
            FROM new_keys
          ) ranked
          WHERE %s
        )
        """,
        Layout.call(
            "forage_earns_id",
            List.of("frequency", "place"),
            script.options(SparseOptions.MIN_FREQUENCY, SparseOptions.MAX_KEYS)));
  }

  private Query fromFirstId(String keys) {
    return Query.of(
        """
        SELECT `key`, %s AS key_id
        FROM (SELECT `key`, row_number() OVER (ORDER BY `key`) AS place FROM %s) sorted_keys
        """,
        Layout.call(
            "forage_new_id",
            List.of("CAST(NULL AS BIGINT)", "place"),
            script.options(SparseOptions.FIRST_ID)),
        keys);
  }

  /** The largest id travels as a row in front of the new keys: strict mode forbids a cross join. */
  private static Query afterGiven(String keys) {
    return Query.of(
        """
        SELECT `key`, key_id FROM %s
        UNION ALL
        SELECT `key`, forage_new_id(last_id, place) AS key_id
        FROM (
          SELECT `key`, max(key_id) OVER so_far AS last_id, count(`key`) OVER so_far AS place
          FROM (
            SELECT NULL AS `key`, max(key_id) AS key_id FROM %s
            UNION ALL
            SELECT `key`, CAST(NULL AS BIGINT) AS key_id FROM %s
          ) queued
          WINDOW so_far AS (ORDER BY `key` NULLS FIRST ROWS UNBOUNDED PRECEDING)
        ) sorted_keys
        WHERE place > 0
        """,
        GIVEN, GIVEN, keys);
  }

  private String text(String message) {
    return script.literal(Value.of(message));
  }
}
