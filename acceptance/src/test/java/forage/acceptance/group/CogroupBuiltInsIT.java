package forage.acceptance.group;

import static forage.acceptance.harness.TestRows.row;
import static forage.launcher.engine.EngineKind.HIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.QueryResult;
import forage.acceptance.harness.TestEngine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The jobs for which Hive's script uses Hive's own aggregates. Pig's script is the reference. */
class CogroupBuiltInsIT {
  private static final String INTS = "k:string, v:int";

  @EngineTest
  void giveWhatTheFunctionGives(TestEngine engine) {
    int most = Integer.MAX_VALUE;
    PrintedJob job =
        new PrintedJob(engine)
            .declared(
                "a",
                INTS,
                INTS,
                List.of(row("x", most), row("x", 2), row("x", null), row(null, 5), row("y", null)))
            .declared("b", INTS, INTS, List.of(row("x", 1), row("z", null), row(null, 7)))
            .flags("--by=a.k,b.k", "--select", "k=EMPTY(b.k)", "total=SUM(a.v)", "mean=AVG(a.v)")
            .flags("low=MIN(a.v)", "high=MAX(a.v)", "n=COUNT(b.v)", "records=COUNT(b.*)");
    assertThat(job.run("").rows())
        .containsExactlyInAnyOrder(
            row("x", most + 2L, (most + 2L) / 2.0, 2, most, 1L, 1L),
            row("y", null, null, null, null, 0L, 0L),
            row("z", null, null, null, null, 0L, 1L),
            row(null, 5L, 5.0, 5, 5, 0L, 0L),
            row(null, null, null, null, null, 1L, 1L));
  }

  @EngineTest
  void groupByEveryPartOfAKey(TestEngine engine) {
    PrintedJob job =
        new PrintedJob(engine)
            .declared("a", INTS, INTS, List.of(row("x", 1), row("x", 2), row("x", null)))
            .declared(
                "b",
                "K:string, n:bigint",
                "K:string, n:bigint",
                List.of(row("x", 2L), row("x", null)))
            .flags(
                "--by=a.k,a.v,b.k,b.n", "--select", "v=EMPTY(a.v)", "a=COUNT(a.*)", "b=COUNT(b.k)");
    assertThat(job.run("").rows())
        .containsExactlyInAnyOrder(
            row(1L, 1L, 0L), row(2L, 1L, 1L), row(null, 1L, 0L), row(null, 0L, 1L));
  }

  @EngineTest(HIVE)
  void refuseASumThatAWrongSchemaCouldMakeWrong(TestEngine engine) {
    List<@Nullable Object> huge = row("x", Long.MAX_VALUE);
    assertThatThrownBy(() -> sumOf(engine, "k:string, v:bigint", List.of(huge, huge)))
        .hasMessageContaining("a sum may have overflowed");
    assertThatThrownBy(() -> sumOf(engine, "k:string, v:double", List.of(row("x", 0.5))))
        .hasMessageContaining("--schema");
    assertThatThrownBy(() -> sumOf(engine, "k:int, v:int", List.of(row(7, 1))))
        .hasMessageContaining("are of different kinds");
    assertThat(sumOf(engine, "k:string, v:bigint", List.of(row("x", 1L << 40))).rows())
        .containsExactly(row(1L << 40));
  }

  private static QueryResult sumOf(
      TestEngine engine, String columns, List<List<@Nullable Object>> rows) {
    return new PrintedJob(TestEngine.of(engine.kind()))
        .declared("a", columns, INTS, rows)
        .declared("b", INTS, row("x", 1))
        .run("", "--by=a.k,b.k", "--select=total=SUM(a.v)");
  }
}
