package forage.acceptance.sparse;

import static forage.acceptance.harness.TestRows.row;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.TestEngine;
import java.util.List;

/** The aggregates that make an index and a feature map, over several tasks. */
class KeyIndexIT {
  @EngineTest
  void keysAreNumberedByTheirSummedFrequencies(TestEngine engine) {
    engine.table(
        "t",
        "k:bigint, n:int",
        List.of(row(10L, 1), row(9L, 2), row(10L, 1), row(3L, 1), row(null, 5)),
        3);

    assertThat(
            engine
                .query(
                    """
                DEFINE Index forage.pig.KeyIndex('minFrequency=2', 'firstId=0');
                out = FOREACH (GROUP t ALL) GENERATE FLATTEN(Index(t));
                """,
                    "SELECT inline(key_index(k, n, 'minFrequency=2', 'firstId=0')) FROM t")
                .rows())
        .containsExactly(row(9L, 0L), row(10L, 1L));
  }

  @EngineTest
  void aGivenIndexKeepsItsIdsAndItsType(TestEngine engine) {
    engine.table(
        "t",
        "k:int, n:int, known:string, id:bigint",
        List.of(
            row(7, 1, null, null),
            row(null, null, "7", 4L),
            row(10, 1, null, null),
            row(9, 1, null, null)),
        2);

    assertThat(
            engine
                .query(
                    "out = FOREACH (GROUP t ALL) GENERATE FLATTEN(forage.pig.KeyIndexAppend(t));",
                    "SELECT inline(key_index_append(k, n, known, id)) FROM t")
                .rows())
        .containsExactly(row("7", 4L), row("10", 5L), row("9", 6L));
  }
}
