package forage.acceptance.engine;

import static forage.acceptance.harness.TestRows.row;
import static forage.launcher.engine.EngineKind.HIVE;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.TestEngine;
import java.nio.file.Path;
import java.util.List;

/** What Hive's results cache, its constant folding and its windows would get wrong. */
class HivePlanningIT {
  /** Hive caches nothing that it reads from an external or temporary table. */
  private static final String ROWS = "(SELECT 'a' AS k, 5 AS v UNION ALL SELECT 'a', 6) t";

  private static final String CACHED = "Cached Query Result: true";

  @EngineTest(HIVE)
  void aChangedSideFileIsReadAgain(TestEngine engine) {
    Path index = engine.path("index.csv");
    String option = "'index=" + index + "'";
    String cache =
        """
        SET hive.explain.user=false;
        SET hive.query.results.cache.enabled=true;
        SET hive.query.results.cache.nontransactional.tables.enabled=true;
        SET hive.query.results.cache.directory=%s;
        """
            .formatted(engine.path("cache"));
    String plain = "SELECT triple_to_kv(k, v) FROM " + ROWS + ";\n";
    String queries =
        """
        SELECT triple_to_kv(k, v, %1$s) FROM %2$s;
        SELECT max(table_to_kv(named_struct('a', v), %1$s)) FROM %2$s;
        SELECT max(table_to_kv(named_struct('a', 9), %1$s)) FROM %2$s;
        SELECT max(e.key_id) FROM %2$s LATERAL VIEW join_external(k, '%3$s', 'onExt=key') e;
        SELECT count(p.key) FROM %2$s LATERAL VIEW kv_to_triple('1:1', %1$s, 'onUnknownKey=skip') p;
        """
            .formatted(option, ROWS, index);

    engine.file("index.csv", "key,key_id\na,1\n");
    assertThat(engine.run(cache + queries + plain + "EXPLAIN " + plain).printed())
        .startsWith("1:11", "1:6", "1:9", "1", "2", "a:11")
        .as("a later query that reads no file is still cached")
        .anyMatch(line -> line.contains(CACHED));
    engine.file("index.csv", "key,key_id\na,20\n");
    assertThat(engine.run(cache + queries).printed())
        .containsExactly("20:11", "20:6", "20:9", "20", "0");
  }

  @EngineTest(HIVE)
  void distinctInAWindowIsRefused(TestEngine engine) {
    engine.table("t", "id:int, k:string, v:bigint", List.of(row(1, "c", 7L), row(1, "c", 7L)));
    for (String call :
        List.of(
            "triple_to_kv(DISTINCT k, v)",
            "flex_keys(DISTINCT k)",
            "cogroup_agg(DISTINCT 't', named_struct('t.v', v), 's=SUM(t.v)')")) {
      String query = "SELECT " + call + " OVER (PARTITION BY id) FROM t";
      for (boolean optimizer : List.of(true, false)) {
        assertThat(engine.error("SET hive.cbo.enable=" + optimizer + ";\n" + query))
            .contains(call.substring(0, call.indexOf('(')), "no DISTINCT with OVER");
      }
    }
    assertThat(engine.query("SELECT triple_to_kv(DISTINCT k, v) FROM t GROUP BY id").rows())
        .containsExactly(row("c:7"));
    assertThat(engine.query("SELECT triple_to_kv(k, v) OVER (PARTITION BY id) FROM t").rows())
        .containsExactly(row("c:14"), row("c:14"));
  }
}
