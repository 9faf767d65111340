package forage.acceptance.engine;

import static forage.acceptance.harness.TestRows.row;
import static forage.launcher.engine.EngineKind.HIVE;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.QueryResult;
import forage.acceptance.harness.TestEngine;
import java.util.List;

class EnginesIT {
  @EngineTest
  void groupsRowsFromSeveralSplits(TestEngine engine) {
    engine.table("t", "k:string, n:bigint", List.of(row("a", 1L), row("a", 2L), row("b", 4L)), 3);

    QueryResult sums =
        engine.query(
            "out = FOREACH (GROUP t BY k) GENERATE group, SUM(t.n);",
            "WITH u AS (SELECT * FROM t) SELECT k, sum(n) FROM u GROUP BY k");

    assertThat(sums.rows()).containsExactlyInAnyOrder(row("a", 3L), row("b", 4L));
  }

  @EngineTest
  void eachSplitHasItsOwnTask(TestEngine engine) {
    engine.table("t", "n:int", List.of(row(1), row(2), row(3), row(4), row(5), row(6)), 3);

    // Both sequences start anew in each task, so three tasks of two rows give two values.
    QueryResult sequence =
        engine.query(
            "out = FOREACH t GENERATE SUBSTRING(UniqueID(), 2, 3);", "SELECT rand(7) FROM t");

    assertThat(sequence.rows()).hasSize(6);
    assertThat(sequence.rows().stream().distinct()).hasSize(2);
  }

  @EngineTest
  void wrongScriptGivesAShortError(TestEngine engine) {
    engine.table("t", "n:int", List.of(row(1)));

    assertThat(engine.error("out = FOREACH t GENERATE nope;", "SELECT nope FROM t"))
        .contains("nope")
        .doesNotContain("Exception");
  }

  @EngineTest
  void failedTaskGivesItsCause(TestEngine engine) {
    engine.table("t", "n:int", List.of(row(1)));

    assertThat(
            engine.error(
                "ASSERT t BY n > 1, 'n is too small'; out = FOREACH t GENERATE n;",
                "SELECT n FROM t WHERE assert_true(n > 1) IS NULL"))
        .contains(engine.pick("n is too small", "assertion failed"))
        .hasSizeLessThan(200);
  }

  @EngineTest(HIVE)
  void hiveHasPartitionedTables(TestEngine engine) {
    engine.table("t", "n:int, ds:string", List.of(row(1, "a"), row(2, "b")));

    QueryResult one =
        engine.query(
            """
            CREATE TABLE engines_days (n int) PARTITIONED BY (ds string) STORED AS ORC;
            INSERT OVERWRITE TABLE engines_days PARTITION (ds) SELECT n, ds FROM t;
            SELECT n FROM engines_days WHERE ds = 'b';
            """);

    assertThat(one.rows()).containsExactly(row(2));
  }
}
