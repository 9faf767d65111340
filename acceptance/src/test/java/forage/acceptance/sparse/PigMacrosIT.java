package forage.acceptance.sparse;

import static forage.acceptance.harness.TestRows.row;
import static forage.launcher.engine.EngineKind.PIG;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.QueryResult;
import forage.acceptance.harness.TestEngine;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The macros' tuned path, and the guards of the functions that buffer inside the mapper. */
class PigMacrosIT {
  private static final String IMPORT = "IMPORT 'forage/sparse.pig';\n";
  private static final String TRIPLES = "id:int, k:string, v:double";

  @EngineTest(PIG)
  void everyPathGivesTheRowsOfThePlainFunction(TestEngine engine) {
    Random random = new Random(7);
    List<List<@Nullable Object>> triples =
        Stream.generate(
                () ->
                    row(random.nextInt(200), "k" + random.nextInt(30), random.nextGaussian() * 1e6))
            .limit(20_000)
            .toList();
    engine.table("t", TRIPLES, triples, 3);
    List<List<@Nullable Object>> plain = engine.query(SparseCalls.encode(engine)).rows();
    assertThat(plain).hasSize(200);

    String packed = "out = triple_to_kv(t, id, k, v, '');";
    for (String script :
        List.of(
            packed,
            "SET forage.buffer.bytes 2000;\n" + packed,
            "out = triple_to_kv_with(t, id, k, v, '', '', '', 'inMapper=false');")) {
      assertThat(engine.query(IMPORT + script).rows())
          .as(script)
          .containsExactlyInAnyOrderElementsOf(plain);
    }
  }

  @EngineTest(PIG)
  void theIndexMacrosComposeInOneScript(TestEngine engine) {
    engine.table("t", TRIPLES, List.of(row(1, "b", 1.0), row(1, "c", 2.0)));
    engine.table("u", TRIPLES, List.of(row(2, "a", 3.0), row(2, "c", 4.0)));
    QueryResult result =
        engine.query(
            IMPORT
                + """
        first = key_index(t, id, k, v);
        second = key_index_append(u, id, k, v, first);
        joined = key_index_join(u, id, k, v, second);
        out = triple_to_kv(joined, id, k, v, '');
        """);
    assertThat(result.rows()).containsExactly(row(2, "2:4.0,3:3.0"));
  }

  @EngineTest(PIG)
  void rowsAfterAStreamAreNeverLostSilently(TestEngine engine) {
    engine.table("t", TRIPLES, List.of(row(1, "a", 1.0), row(1, "b", 2.0)));
    String streamed = IMPORT + "s = STREAM t THROUGH `cat` AS (id:int, k:chararray, v:double);\n";
    assertThat(engine.error(streamed + "out = triple_to_kv(s, id, k, v, '');"))
        .contains("inMapper=false");
    assertThat(
            engine
                .query(
                    streamed
                        + "out = triple_to_kv_with(s, id, k, v, '', '', '', 'inMapper=false');")
                .rows())
        .containsExactly(row(1, "a:1.0,b:2.0"));
  }

  @EngineTest(PIG)
  void anExpressionThatIsNeverNullDoesNotHideTheEndOfInput(TestEngine engine) {
    engine.table("t", TRIPLES, List.of(row(1, "a", 1.0)));
    String ones = "ones = FOREACH t GENERATE 7 AS id, k, 1 AS v;\n";
    assertThat(engine.query(IMPORT + ones + "out = triple_to_kv(ones, id, k, v, '');").rows())
        .containsExactly(row(7, "a:1"));
    String profile =
        """
        IMPORT 'forage/flex.pig';
        keys = flex_keys_by(t, 0, 'TOMAP(k, v)', '');
        out = FOREACH keys GENERATE key_name, frequency;
        """;
    assertThat(engine.query(profile).rows()).containsExactly(row("a", 1L));
  }

  @EngineTest(PIG)
  void aLimitOnEitherSideLosesNothing(TestEngine engine) {
    engine.table("t", TRIPLES, List.of(row(1, "a", 1.0), row(1, "b", 2.0), row(2, "a", 3.0)), 2);
    QueryResult result =
        engine.query(
            IMPORT
                + "some = LIMIT t 3;\nkv = triple_to_kv(some, id, k, v, '');\nout = LIMIT kv 5;");
    assertThat(result.rows()).containsExactlyInAnyOrder(row(1, "a:1.0,b:2.0"), row(2, "a:3.0"));
  }

  @EngineTest(PIG)
  void aBufferThatPigNeverDrainsFailsTheTask(TestEngine engine) {
    engine.table("t", TRIPLES, List.of(row(1, "a", 1.0)));
    String misused =
        """
        DEFINE Pack forage.pig.internal.PackPairs('inMapper=true');
        packed = FOREACH t GENERATE FLATTEN(Pack(true, id, k, v));
        out = STREAM packed THROUGH `cat`;
        """;
    assertThat(engine.error(misused)).contains("inMapper=false");
  }
}
