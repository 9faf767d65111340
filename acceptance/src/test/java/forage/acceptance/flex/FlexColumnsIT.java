package forage.acceptance.flex;

import static forage.acceptance.flex.FlexCalls.joined;
import static forage.acceptance.flex.FlexCalls.records;
import static forage.acceptance.flex.FlexCalls.viewed;
import static forage.acceptance.harness.TestRows.row;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.QueryResult;
import forage.acceptance.harness.TestEngine;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

class FlexColumnsIT {
  @EngineTest
  void generatedTextReachesEveryKeyAndKeepsItText(TestEngine engine) {
    List<String> keys =
        List.of(
            "Sku",
            "sku",
            "a.b",
            "a-b",
            "a_b",
            "order",
            "group",
            "it's",
            "say \\\"hi\\\"",
            "`",
            "a;b",
            "$x",
            "${x}",
            "${hivevar:forageJar}",
            "two\\nlines",
            "back\\\\slash",
            "-- a",
            "a,b:int AS c",
            "",
            "é");
    records(
        engine,
        IntStream.range(0, keys.size())
            .mapToObj(i -> "\"" + keys.get(i) + "\":" + i)
            .collect(Collectors.joining(",", "{", "}")));
    assertThat(viewed(engine).get(0))
        .containsExactlyInAnyOrderElementsOf(LongStream.range(0, keys.size()).boxed().toList());
  }

  @EngineTest
  void valuesReadBackThroughTheirGuessedTypes(TestEngine engine) {
    records(
        engine,
        "{\"a\":9007199254740993,\"b\":9223372036854775808,\"c\":0.1,\"d\":true,\"e\":{\"q\":7,\"q\":8}}");
    assertThat(joined(viewed(engine), 0, 1, 2, 3, 4))
        .containsExactly("9007199254740993,9223372036854775808,0.1,true,8");
  }

  @EngineTest
  void aValueThatDoesNotFitIsAnErrorOrACountedNull(TestEngine engine) {
    records(engine, "{\"n\":1,\"u\":{\"name\":\"Ana\"}}", "{\"n\":\"many\"}", null);
    String call =
        engine.pick(
            "DEFINE Columns forage.pig.FlexTuple('n:bigint, u.name AS who', 'onBadValue=%s');\nout = FOREACH t GENERATE FLATTEN(Columns(json));",
            "SELECT c.n, c.who FROM t LATERAL VIEW flex_tuple(json, 'n:bigint, u.name AS who', 'onBadValue=%s') c");
    assertThat(engine.error(call.formatted("error"))).contains("many", "bigint");
    QueryResult lenient = engine.query(call.formatted("null"));
    assertThat(lenient.rows())
        .containsExactlyInAnyOrder(row(1L, "Ana"), row(null, null), row(null, null));
    assertThat(lenient.counter("BAD_VALUES_NULLED")).isEqualTo(1);
  }

  @EngineTest
  void aLookUpPrefersTheExactCase(TestEngine engine) {
    records(engine, "{\"Sku\":1,\"sku\":2,\"u\":{\"Id\":[3]}}");
    QueryResult found =
        engine.query(
            """
        m = FOREACH t GENERATE forage.pig.FlexMap(json) AS flat;
        out = FOREACH m GENERATE forage.pig.MapLookup(flat, 'sku'), forage.pig.MapLookup(flat, 'U.ID'), forage.pig.MapLookup(flat, 'x');
        """,
            "SELECT map_lookup(m, 'sku'), map_lookup(m, 'U.ID'), map_lookup(m, 'x') FROM (SELECT flex_map(json) m FROM t) f");
    assertThat(found.rows()).containsExactly(row("2", "[3]", null));
  }
}
