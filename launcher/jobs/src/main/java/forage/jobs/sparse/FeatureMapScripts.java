package forage.jobs.sparse;

import forage.core.publish.JobTable.Content;
import forage.core.sparse.SparseOptions;
import forage.jobs.parameter.Sink;
import forage.jobs.script.Generator;
import forage.jobs.script.HiveScript;
import forage.jobs.script.PigScript;
import forage.jobs.script.Query;
import forage.jobs.script.Value;

/** The job that writes an index as XGBoost's feature map. */
final class FeatureMapScripts implements Generator {
  @Override
  public String purpose() {
    return "Writes an index as XGBoost's feature map. If the ids start at 1, a feature named unused fills id 0.";
  }

  @Override
  public void pig(PigScript script) {
    PigIndex.loadGiven(script);
    script.add(
        """
        key_ids = FOREACH given GENERATE $0 AS key, (long) $1 AS key_id;
        lines = FOREACH (GROUP key_ids ALL) GENERATE FLATTEN(forage.pig.FeatureMap(key_ids)) AS feature_map_line;
        """);
    script.store("lines", Sink.MAIN, Content.LINES);
  }

  @Override
  public void hive(HiveScript script) {
    script.write(
        Sink.MAIN,
        Query.of(
                "SELECT explode(feature_map(%s, forage_key_as(%s, 0L))) AS feature_map_line\nFROM %s",
                script.identifier(SparseOptions.INDEX_KEY_COLUMN),
                script.identifier(SparseOptions.INDEX_ID_COLUMN),
                script.readWhere(SparseParameters.INDEX_INPUT))
            .shapedLike("SELECT '' AS feature_map_line")
            .named(Value.of("feature_map_line"))
            .holding(Content.LINES));
  }
}
