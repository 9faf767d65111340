package forage.acceptance.sparse;

import static forage.acceptance.harness.TestRows.row;
import static forage.acceptance.sparse.SparseCalls.encode;
import static forage.acceptance.sparse.SparseCalls.index;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.QueryResult;
import forage.acceptance.harness.TestEngine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

class TripleToKvIT {
  private static final String TRIPLES = "id:string, k:string, v:bigint";

  @EngineTest
  void numericKeysAscendAsNumbersAcrossSplits(TestEngine engine) {
    engine.table(
        "t",
        "id:string, k:int, v:int",
        List.of(row("r", 10, 7), row("r", 2, 8), row("r", 1, 9)),
        3);
    assertThat(engine.query(encode(engine)).rows()).containsExactly(row("r", "1:9,2:8,10:7"));
  }

  @EngineTest
  void pairsAscendByIdAndNotByKey(TestEngine engine) {
    engine.table("t", TRIPLES, List.of(row("r", "a", 5L), row("r", "z", 6L)), 2);
    assertThat(engine.query(encode(engine, index(engine, "z", "a"))).rows())
        .containsExactly(row("r", "1:6,2:5"));
  }

  @EngineTest
  void duplicatesAreMergedOrNamed(TestEngine engine) {
    engine.table("t", TRIPLES, List.of(row("r", "a", 2L), row("r", "a", 3L)), 2);
    String index = index(engine, "a");
    QueryResult summed = engine.query(encode(engine, index));
    assertThat(summed.rows()).containsExactly(row("r", "1:5"));
    assertThat(summed.counter("DUPLICATES_MERGED")).isEqualTo(1);
    assertThat(engine.error(encode(engine, index, "onDuplicate=error"))).contains("'a'");
  }

  @EngineTest
  void onlyTheFinalSumCanOverflow(TestEngine engine) {
    List<List<@Nullable Object>> rows =
        new ArrayList<>(List.of(row("r", "a", Long.MAX_VALUE), row("r", "a", 1L)));
    engine.table("t", TRIPLES, rows);
    assertThat(engine.error(encode(engine))).containsIgnoringCase("overflow");
    rows.add(row("r", "a", -1L));
    engine.table("t", TRIPLES, rows, 2);
    assertThat(engine.query(encode(engine)).rows())
        .containsExactly(row("r", "a:" + Long.MAX_VALUE));
  }

  @EngineTest
  void doublesPrintInTheirShortestForm(TestEngine engine) {
    engine.table(
        "t",
        "id:string, k:string, v:double",
        List.of(row("r", "a", 10.0), row("r", "b", 0.1), row("r", "c", 2e23)));
    assertThat(engine.query(encode(engine)).rows())
        .containsExactly(row("r", "a:10.0,b:0.1,c:2.0E23"));
  }

  @EngineTest
  void whatIsSkippedIsCountedAndItsRowStays(TestEngine engine) {
    engine.table(
        "t",
        TRIPLES,
        List.of(row("r", "a", 1L), row("r", null, 2L), row("s", "a", null), row("s", "x", 3L)),
        2);
    String index = index(engine, "a");
    QueryResult result = engine.query(encode(engine, index, "onUnknownKey=skip"));
    assertThat(result.rows()).containsExactlyInAnyOrder(row("r", "1:1"), row("s", ""));
    assertThat(result.counter("NULL_TRIPLES_SKIPPED")).isEqualTo(2);
    assertThat(result.counter("UNKNOWN_KEYS_SKIPPED")).isEqualTo(1);
    assertThat(engine.error(encode(engine, index))).contains("'x'", "onUnknownKey");
  }

  @EngineTest
  void aBrokenOrMissingIndexIsNamed(TestEngine engine) {
    engine.table("t", TRIPLES, List.of(row("r", "a", 1L)));
    Path shared = engine.file("shared.csv", "key,key_id\na,1\nb,1\n");
    assertThat(engine.error(encode(engine, "index=" + shared))).contains("id 1", "'a'", "'b'");
    assertThat(engine.error(encode(engine, index(engine, "a", "a")))).contains("'a' twice");
    assertThat(engine.error(encode(engine, "index=" + engine.path("gone")))).contains("gone");
    assertThat(engine.error(encode(engine, index(engine)))).contains("the index is empty");
  }

  @EngineTest
  void wrongCallsFailWhenTheyArePlanned(TestEngine engine) {
    engine.table("t", "id:string, k:string, v:string", List.of());
    assertThat(engine.error(encode(engine)))
        .contains("an integer or a double")
        .containsIgnoringCase("cast");
    engine.table("t", TRIPLES, List.of());
    assertThat(engine.error(encode(engine, "onDuplicat=max")))
        .contains("onDuplicat", "onDuplicate");
  }
}
