package forage.acceptance.engine;

import static forage.acceptance.harness.TestRows.row;
import static forage.launcher.engine.EngineKind.PIG;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.PartFiles;
import forage.acceptance.harness.TestEngine;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What Pig's FLATTEN does to a later LIMIT, and to the columns' names. */
class PigFlattenIT {
  @EngineTest(PIG)
  void theAdvisedFilterKeepsALimitFromCountingDroppedGroups(TestEngine engine) {
    engine.table("a", "k:int", List.of(row(1), row(2), row(3)));
    engine.table("b", "k:int", List.of(row(3)));
    String script =
        """
        DEFINE Agg forage.pig.CoGroupAgg('by=a.k,b.k', 'inner=b', 'k=EMPTY(a.k)');
        flat = FOREACH (COGROUP a BY k, b BY k) GENERATE FLATTEN(Agg(group, a, b));
        kept = FILTER flat BY TOTUPLE(*) IS NOT NULL;
        out = LIMIT kept 2;
        """;
    assertThat(engine.query(script).rows()).containsExactly(row(3));
  }

  @EngineTest(PIG)
  void aLimitAfterAMacroCountsOnlyItsRows(TestEngine engine) {
    engine.table(
        "t",
        "id:int, k:string, v:bigint, json:string",
        List.of(
            row(null, "a", 1L, "{}"),
            row(1, "a", null, "{}"),
            row(2, "a", 1L, "{}"),
            row(3, "b", 1L, "{\"x\":1}")));
    String script =
        """
        IMPORT 'forage/flex.pig';
        IMPORT 'forage/sparse.pig';
        all_rows = %s;
        first = LIMIT all_rows 1;
        out = FOREACH first GENERATE $0;
        """;
    Map.<String, Object>of(
            "flex_keys_by(t, id, json, '')",
            3,
            "flex_keys(t, json, '')",
            "x",
            "triple_to_kv(t, id, k, v, '')",
            1,
            "key_index(t, id, k, v)",
            "a")
        .forEach(
            (call, first) ->
                assertThat(engine.query(script.formatted(call)).rows())
                    .containsExactly(row(first)));
  }

  @EngineTest(PIG)
  void theJoinMacroNamesItsColumnsAsAJoinWould(TestEngine engine) {
    engine.table("t", "id:int, a:string", List.of(row(1, "x"), row(2, "y")));
    String script =
        """
        IMPORT 'forage/join.pig';
        some = FILTER t BY id > 1;
        joined = join_external(some, 'id', '%s', '');
        """
            .formatted(engine.file("e.csv", "id,b\n2,two\n"));
    assertThat(engine.run(script + "DESCRIBE joined;").printed())
        .containsExactly("joined: {id: int,a: chararray,external::b: chararray}");
    assertThat(
            engine
                .query(script + "out = FOREACH (FILTER joined BY b == 'two') GENERATE a, b;")
                .rows())
        .containsExactly(row("y", "two"));

    Path out = engine.path("out");
    engine.run(
        "SET pig.store.schema.disambiguate false;\n"
            + script
            + "STORE joined INTO '%s' USING JsonStorage();".formatted(out));
    assertThat(PartFiles.lines(out)).containsExactly("{\"id\":2,\"a\":\"y\",\"b\":\"two\"}");
  }
}
