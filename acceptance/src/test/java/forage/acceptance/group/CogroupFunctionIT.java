package forage.acceptance.group;

import static forage.acceptance.harness.TestRows.row;
import static forage.launcher.engine.EngineKind.HIVE;
import static forage.launcher.engine.EngineKind.PIG;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.TestEngine;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The functions, as users call them in scripts of their own. */
class CogroupFunctionIT {
  private static final String UNION =
      """
      (SELECT k, 'a' AS input, n, x, NULL AS m FROM a
       UNION ALL SELECT k, 'b', NULL, NULL, m FROM b) u
      """;
  private static final String COLUMNS = "named_struct('a.k', k, 'a.n', n, 'a.x', x, 'b.m', m)";

  private static void tables(TestEngine engine) {
    engine.table(
        "a",
        "k:string, n:int, x:double",
        List.of(
            row("k", null, 1e16),
            row("k", 4, 1.0),
            row("k", null, -1e16),
            row("left", 3, null),
            row(null, 5, null)),
        3);
    engine.table("b", "k:string, m:int", List.of(row("k", 1), row(null, 2), row(null, null)));
  }

  /** One call over the two tables, which gives the key and then the mappings' columns. */
  private static String call(TestEngine engine, String... strings) {
    String quoted = Stream.of(strings).collect(joining("', '", "'", "'"));
    return engine.pick(
        """
        DEFINE Agg forage.pig.CoGroupAgg(%s);
        out = FOREACH (COGROUP a BY k, b BY k) GENERATE group, Agg(group, a, b);
        """
            .formatted(quoted),
        "SELECT k, cogroup_agg(input, %s, %s) FROM %s GROUP BY k, IF(k IS NULL, input, NULL)"
            .formatted(COLUMNS, quoted, UNION));
  }

  @EngineTest
  void treatsNullsEmptySidesAndCancellingDoubles(TestEngine engine) {
    tables(engine);

    String query =
        call(
            engine,
            "values=COUNT(a.n)",
            "rows=COUNT(a.*)",
            "mean=AVG(a.n)",
            "exact=SUM(a.x)",
            "others=COUNT(b.m)",
            "total=SUM(b.m)",
            "list=EMPTY(b.m)");

    assertThat(
            engine
                .query(query)
                .rows(
                    "k:string, r:struct<a:bigint, b:bigint, c:double, d:double, e:bigint, f:bigint,"
                        + " g:array<int>>"))
        .containsExactlyInAnyOrder(
            row("k", row(1L, 3L, 4.0, 1.0, 1L, 1L, row(1))),
            row("left", row(1L, 1L, 3.0, null, 0L, null, row())),
            row(null, row(1L, 1L, 5.0, null, 0L, null, row())),
            row(null, row(0L, 0L, null, null, 1L, 2L, row(2, null))));
  }

  @EngineTest
  void refusesAWrongMappingWhileItPlans(TestEngine engine) {
    tables(engine);

    Map.of(
            "r=COUNT(c.n)", "there is no input 'c'",
            "r=COUNT(a.age)", "a has no column 'age'",
            "r=MEDIAN(a.n)", "there is no function 'MEDIAN'",
            "r=AVG(a.k)", "AVG takes numbers, not string")
        .forEach(
            (mapping, reason) -> {
              String query = call(engine, mapping);
              String planOnly = engine.pick(query + "DESCRIBE out;", "EXPLAIN " + query + ";");
              assertThatThrownBy(() -> engine.run(planOnly))
                  .hasMessageContaining("cogroup_agg: mapping '" + mapping + "': " + reason);
            });
  }

  @EngineTest(PIG)
  void givesPigANamedAndTypedSchema(TestEngine engine) {
    tables(engine);

    String script = call(engine, "mean=AVG(a.n):int", "list=EMPTY(b.m)") + "DESCRIBE out;";

    assertThat(engine.run(script).printed())
        .containsExactly("out: {group: chararray,(mean: int,list: {(value: int)})}");
  }

  @EngineTest(PIG)
  void inputsKeepTheirNamesWhenPigMovesAFilter(TestEngine engine) {
    tables(engine);

    String script =
        """
        DEFINE Agg forage.pig.CoGroupAgg('ns=COUNT(a.*)', 'ms=COUNT(b.*)');
        groups = COGROUP a BY k, b BY k;
        some = FILTER groups BY group == 'k';
        out = FOREACH some GENERATE FLATTEN(Agg(group, a, b));
        """;

    assertThat(engine.query(script).rows()).containsExactly(row(3L, 1L));
  }

  @EngineTest(PIG)
  void bagsWithoutTheirAliasesAreNamedByAnOption(TestEngine engine) {
    tables(engine);

    String script =
        """
        DEFINE Agg forage.pig.CoGroupAgg(%s'ns=SUM(a.n)', 'ms=COUNT(b.*)');
        DEFINE summed(one, other) RETURNS sums {
          known = FILTER $other BY k IS NOT NULL;
          $sums = FOREACH (COGROUP $one ALL, known ALL) GENERATE FLATTEN(Agg(group, $one.n, known));
        };
        out = summed(a, b);
        """;

    assertThat(engine.error(script.formatted(""))).contains("inputNames=");
    assertThat(engine.query(script.formatted("'inputNames=a,b', ")).rows())
        .containsExactly(row(12L, 1L));
  }

  @EngineTest(HIVE)
  void worksInARollupAndOverAWindow(TestEngine engine) {
    tables(engine);
    String call = "cogroup_agg(input, " + COLUMNS + ", 'x=SUM(a.x)', 'm=COUNT(b.*)')";
    String rows = UNION + " WHERE k IS NOT NULL";

    assertThat(
            engine.query("SELECT k, %s FROM %s GROUP BY ROLLUP (k)".formatted(call, rows)).rows())
        .containsExactlyInAnyOrder(
            row("k", row(1.0, 1L)), row("left", row(null, 0L)), row(null, row(1.0, 1L)));
    assertThat(
            engine.query("SELECT k, %s OVER (PARTITION BY k) FROM %s".formatted(call, rows)).rows())
        .hasSize(5)
        .containsOnly(row("k", row(1.0, 1L)), row("left", row(null, 0L)));
  }
}
