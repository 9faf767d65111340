package forage.launcher.sparse;

import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.HiveScript;
import forage.launcher.script.PigScript;
import forage.launcher.script.Query;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import forage.launcher.script.Value;

/** The job that writes an index as XGBoost's feature map, whose ids must count up from 0. */
final class FeatureMapScripts implements Generator {
  static final Source INDEX = SparseParameters.indexInput(Arguments.none());

  private static final String PURPOSE =
      "Writes an index as XGBoost's feature map. If the ids start at 1, a feature named unused fills id 0.";
  private static final Value GAPS =
      Value.of("a feature map needs ids that start at 0 or 1, with no gap or repeat.");

  @Override
  public String pig(Arguments arguments) {
    PigScript script = new PigScript(arguments, PURPOSE);
    PigIndex.loadGiven(script, "given");
    script.add(
        """
        key_ids = FOREACH given GENERATE $0 AS key, (long) $1 AS key_id;
        span = FOREACH (GROUP key_ids ALL) {
          ids = DISTINCT key_ids.key_id;
          GENERATE MIN(ids) AS first_id, MAX(ids) AS last_id, COUNT(ids) AS id_count, COUNT_STAR(key_ids) AS key_count;
        };
        ASSERT span BY first_id >= 0 AND first_id <= 1 AND last_id - first_id + 1 == id_count AND id_count == key_count,
            %s;
        filler = FOREACH (FILTER span BY first_id == 1) GENERATE 0L AS key_id, forage.pig.FeatureMapLine('unused', 0L) AS feature_map_line;
        named = FOREACH key_ids GENERATE key_id, forage.pig.FeatureMapLine(key, key_id) AS feature_map_line;
        features = UNION filler, named;
        lines = FOREACH (ORDER features BY key_id PARALLEL 1) GENERATE feature_map_line;
        """,
        script.literal(GAPS));
    script.store("lines", Sink.MAIN);
    return script.text();
  }

  @Override
  public String hive(Arguments arguments) {
    HiveScript script = new HiveScript(arguments, PURPOSE);
    String given = HiveIndex.readGiven(script);
    script.write(
        Sink.MAIN,
        Query.of(
            """
            SELECT feature_map_line FROM (
              SELECT key_id, feature_map_line(`key`, key_id) AS feature_map_line FROM %s
              UNION ALL
              SELECT 0L AS key_id, feature_map_line('unused', 0L) AS feature_map_line FROM (
                SELECT min(key_id) AS first_id, max(key_id) AS last_id, count(DISTINCT key_id) AS ids, count(*) AS entries FROM %s
              ) span
              WHERE IF(forage_check(first_id IN (0, 1) AND last_id - first_id + 1 = ids AND ids = entries,
                  %s), first_id, -1) = 1
              ORDER BY key_id LIMIT 2147483647
            ) features
            """,
            given, given, script.literal(GAPS)));
    return script.text();
  }
}
