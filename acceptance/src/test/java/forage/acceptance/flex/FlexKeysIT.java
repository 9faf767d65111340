package forage.acceptance.flex;

import static forage.acceptance.flex.FlexCalls.joined;
import static forage.acceptance.flex.FlexCalls.keys;
import static forage.acceptance.flex.FlexCalls.records;
import static forage.acceptance.harness.TestRows.row;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.Project;
import forage.acceptance.harness.QueryResult;
import forage.acceptance.harness.TestEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;

class FlexKeysIT {
  private static final int NAME = 0;
  private static final int FREQUENCY = 1;
  private static final int HIVE_TYPE = 3;
  private static final int NULLS = 6;

  @EngineTest
  void typesFitEveryValue(TestEngine engine) {
    records(
        engine,
        "{\"l\":[],\"q\":7,\"q\":8,\"big\":9007199254740993,\"huge\":9223372036854775808}",
        "{\"l\":[4],\"version\":\"2.4.1\",\"day\":\"2024-02-30\",\"zoned\":\"2024-01-01T10:00:00Z\"}",
        "{\"l\":null,\"vast\":1e400}");
    assertThat(joined(engine.query(keys(engine, "")).rows(), NAME, FREQUENCY, NULLS, HIVE_TYPE))
        .containsExactly(
            "l,3,1,array<bigint>",
            "big,1,0,bigint",
            "day,1,0,string",
            "huge,1,0,decimal(38,0)",
            "q,1,0,bigint",
            "vast,1,0,string",
            "version,1,0,string",
            "zoned,1,0,string");
    assertThat(engine.error(keys(engine, "rejectOnDuplicate=true"))).contains("'q'");
  }

  @EngineTest
  void aBadRecordIsShownOrCounted(TestEngine engine) {
    records(engine, "{\"g\":1}", null, "{\"g\":");
    assertThat(engine.error(keys(engine, ""))).contains("{\"g\":", "onBadRecord");
    QueryResult skipping = engine.query(keys(engine, "onBadRecord=skip"));
    assertThat(joined(skipping.rows(), NAME, FREQUENCY)).containsExactly("g,1");
    assertThat(skipping.counter("BAD_RECORDS_SKIPPED")).isEqualTo(1);
  }

  @EngineTest
  void mapsOfAnyValueTypeAreRecords(TestEngine engine) {
    engine.table(
        "t",
        "json:map<string,string>",
        List.of(row(Map.of("zip", "0042", "rate", "0")), row(Map.of("zip", "17", "rate", "0.25"))),
        2);
    assertThat(joined(engine.query(keys(engine, "")).rows(), NAME, HIVE_TYPE))
        .containsExactly("rate,double", "zip,string");
    engine.table("t", "json:map<string,bigint>", List.of(row(Map.of("n", 5L))));
    assertThat(joined(engine.query(keys(engine, "")).rows(), NAME, HIVE_TYPE))
        .containsExactly("n,bigint");
  }

  @EngineTest
  void eachGroupGetsAProfileOfItsOwn(TestEngine engine) {
    engine.table(
        "t",
        "kind:string, json:string",
        List.of(row("a", "{\"x\":1}"), row("b", "{\"x\":true}"), row("a", "{\"x\":1.5}")),
        3);
    String hive =
        """
    DROP TABLE IF EXISTS profiles;
        CREATE TEMPORARY TABLE profiles STORED AS ORC AS SELECT kind, flex_keys(json) AS ks FROM t GROUP BY kind;
    SELECT kind, k.* FROM profiles LATERAL VIEW inline(ks) k
    """;
    for (String pig :
        List.of(
            FlexCalls.IMPORT + "out = flex_keys_by(t, kind, json, '');",
            "out = FOREACH (GROUP t BY kind) GENERATE group, FLATTEN(forage.pig.FlexKeys(t.json));")) {
      assertThat(joined(engine.query(pig, hive).rows(), 0, 1, 2, 4))
          .containsExactlyInAnyOrder("a,x,2,double", "b,x,1,boolean");
    }
  }

  @EngineTest
  void limitsAreRefusedByName(TestEngine engine) {
    records(engine, "{\"a\":" + "[".repeat(100_000));
    assertThat(engine.error(keys(engine, ""))).contains("maxDepth");
    records(engine, "{\"users\":{\"u1\":1,\"u2\":1,\"u3\":1}}");
    assertThat(engine.error(keys(engine, "maxDistinctKeys=2")))
        .contains("maxDistinctKeys", "users", "keepWhole");
  }

  @EngineTest
  void nestedValuesHaveVerticasLengths(TestEngine engine) {
    records(
        engine,
        "{\"a\":[],\"B\":[true,null],\"c\":[\"a\",\"bc\"],\"d\":[{\"id\":0,\"name\":\"ab\"}],\"e\":[[1]],\"f\":\"é\"}");
    QueryResult info =
        engine.query(
            "out = FOREACH t GENERATE FLATTEN(forage.pig.MapKeysInfo(json));",
            "SELECT i.* FROM t LATERAL VIEW map_keys_info(json) i");
    assertThat(joined(info.rows(), 0, 1, 2, 3, 4))
        .containsExactly(
            "a,16,199,1,0",
            "B,35,199,1,1",
            "c,37,199,1,2",
            "d,45,199,1,3",
            "e,51,199,1,4",
            "f,2,116,1,5");
  }

  @EngineTest
  void guessesChangeAtVerticasLimits(TestEngine engine) {
    assertGuesses(
        engine,
        List.of(
            "a,116,9,varchar(20)",
            "b,116,10,varchar(20)",
            "c,116,11,varchar(22)",
            "d,116,32500,varchar(65000)",
            "e,116,32501,long varchar(65002)",
            "f,116,64999,long varchar(129998)",
            "g,116,65001,long varchar(130000)",
            "h,199,9,long varbinary(20)",
            "i,199,11,long varbinary(22)",
            "j,199,64999,long varbinary(129998)",
            "k,199,65001,long varbinary(130000)",
            "l,6,1,null"));
  }

  @EngineTest
  void guessesAreVerticasOwn(TestEngine engine) throws IOException {
    List<String> lines = Files.readAllLines(Project.shared("expected/guess-key-type.csv"));
    assertThat(lines).hasSize(21);
    assertGuesses(engine, lines.subList(1, lines.size()));
  }

  @EngineTest
  void aDoubleIsNoLengthEvenWithoutRows(TestEngine engine) {
    engine.table("t", "size:double", List.of());
    assertThat(
            engine.error(
                "out = FOREACH t GENERATE forage.pig.GuessKeyType(116, size);",
                "SELECT guess_key_type(116, size) FROM t"))
        .contains("guess_key_type", "length", "not double");
  }

  private static void assertGuesses(TestEngine engine, List<String> lines) {
    engine.table(
        "t",
        "name:string, oid:int, size:bigint",
        lines.stream()
            .map(line -> line.split(",", -1))
            .map(cells -> row(cells[0], Integer.valueOf(cells[1]), Long.valueOf(cells[2])))
            .toList());
    QueryResult guessed =
        engine.query(
            "out = FOREACH t GENERATE name, oid, size, forage.pig.GuessKeyType(oid, size);",
            "SELECT name, oid, size, guess_key_type(oid, size) FROM t");
    assertThat(joined(guessed.rows(), 0, 1, 2, 3)).containsExactlyElementsOf(lines);
  }
}
