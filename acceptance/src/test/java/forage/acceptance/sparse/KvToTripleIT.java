package forage.acceptance.sparse;

import static forage.acceptance.harness.TestRows.row;
import static forage.acceptance.sparse.SparseCalls.decode;
import static forage.acceptance.sparse.SparseCalls.index;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.QueryResult;
import forage.acceptance.harness.TestEngine;
import java.util.List;

class KvToTripleIT {
  private static final String ROWS = "id:string, kv:string";

  @EngineTest
  void delimitersAreLiteral(TestEngine engine) {
    engine.table("t", ROWS, List.of(row("r", "x.5|y.6"), row("empty", ""), row("none", null)));
    assertThat(
            engine
                .query(decode(engine, "kvDelimiter=.", "pairDelimiter=|"))
                .rows("id:string, k:string, v:double"))
        .containsExactly(row("r", "x", 5.0), row("r", "y", 6.0));
  }

  @EngineTest
  void aTextValueMayHoldTheKvDelimiter(TestEngine engine) {
    engine.table("t", ROWS, List.of(row("r", "at:09:30,n:2")));
    assertThat(engine.query(decode(engine, "valueType=string")).rows())
        .containsExactly(row("r", "at", "09:30"), row("r", "n", "2"));
  }

  @EngineTest
  void anIndexTurnsIdsBackIntoKeys(TestEngine engine) {
    engine.table("t", ROWS, List.of(row("r", "1:6,2:5,9:1")));
    String index = index(engine, "z", "a");
    QueryResult result =
        engine.query(decode(engine, index, "valueType=bigint", "onUnknownKey=skip"));
    assertThat(result.rows()).containsExactly(row("r", "z", 6L), row("r", "a", 5L));
    assertThat(result.counter("UNKNOWN_KEYS_SKIPPED")).isEqualTo(1);
    assertThat(engine.error(decode(engine, index))).contains("9", "onUnknownKey");
  }

  @EngineTest
  void aValueThatIsNoNumberIsShown(TestEngine engine) {
    engine.table("t", ROWS, List.of(row("r", "a:ten")));
    assertThat(engine.error(decode(engine))).contains("'ten'", "onBadValue");
  }
}
