package forage.acceptance.release;

import static forage.acceptance.harness.TestRows.row;
import static forage.acceptance.release.Release.FIRST;
import static forage.launcher.engine.EngineKind.PIG;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.TestEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Today's functions and launcher read the files that a release wrote. */
class StoredFilesIT {
  private static final Path ROWS = FIRST.file("stored/rows.tsv");
  private static final Path INDEX = FIRST.file("stored/index.jsonl");
  private static final Path KEYS = FIRST.file("stored/keys.jsonl");

  @EngineTest
  void aFunctionReadsKvTextThroughItsIndex(TestEngine engine) throws IOException {
    engine.table(
        "t",
        "id:string, kv:string",
        Files.readAllLines(ROWS).stream().skip(1).map(line -> List.of(line.split("\t"))).toList());
    String pig =
        """
        DEFINE Pairs forage.pig.KvToTriple('index=%s');
        out = FOREACH t GENERATE id, FLATTEN(Pairs(kv));
        """;
    String hive = "SELECT id, p.* FROM t LATERAL VIEW kv_to_triple(kv, 'index=%s') p";
    assertThat(engine.query(engine.pick(pig, hive).formatted(INDEX)).rows())
        .containsExactlyInAnyOrder(
            row("r1", "\"é\"\n", -0.5),
            row("r1", "007", 2e23),
            row("r1", "a,b:c", 10.0),
            row("r2", "007", 0.1));
  }

  @EngineTest
  void theLauncherGetsTheTriplesBack(TestEngine engine) throws IOException {
    Path back = engine.path("back.jsonl");
    engine
        .forage("kv-to-triple", "--input", ROWS, "--id=id", "--index", INDEX, "--output", back)
        .succeeded();
    assertThat(Files.readAllLines(back))
        .containsExactlyInAnyOrderElementsOf(Files.readAllLines(Release.input("triples.jsonl")));
  }

  @EngineTest
  void aFunctionKeepsTheColumnNamesOfAKeysTable(TestEngine engine) {
    engine.table("t", "json:string", List.of(row("{\"user\":{\"name\":\"Bo\"}}")));
    String pig =
        """
        DEFINE Keys forage.pig.FlexKeys('previousKeys=%s');
        keys = FOREACH (GROUP t ALL) GENERATE FLATTEN(Keys(t.json));
        out = FOREACH keys GENERATE column_name;
        """;
    String hive = "SELECT flex_keys(json, 'previousKeys=%s')[0].column_name FROM t";
    assertThat(engine.query(engine.pick(pig, hive).formatted(KEYS)).rows())
        .containsExactly(row("user_name_2"));
  }

  @EngineTest(PIG)
  void pigLoadsEveryCellOfAKeysTable(TestEngine engine) {
    assertThat(engine.query("out = LOAD '" + KEYS + "' USING forage.pig.KeysStorage();").rows())
        .containsExactly(
            row("id", 3L, "varchar(20)", "bigint", "long", "id", 0L, 1L),
            row("user.name", 3L, "varchar(20)", "string", "chararray", "user_name_2", 1L, 4L),
            row("user_name", 2L, "varchar(20)", "string", "chararray", "user_name", 0L, 1L),
            row("day", 1L, "varchar(20)", "date", "datetime", "day", 0L, 10L),
            row("ok", 1L, "varchar(20)", "boolean", "boolean", "ok", 0L, 1L),
            row("score", 1L, "varchar(20)", "double", "double", "score", 0L, 3L),
            row(
                "tags",
                1L,
                "long varbinary(72)",
                "array<string>",
                "{(value:chararray)}",
                "tags",
                0L,
                36L));
  }

  @EngineTest
  void theLauncherTypesRecordsByAKeysTable(TestEngine engine) throws IOException {
    Path table = engine.path("table.jsonl");
    engine
        .forage(
            "flex-table",
            "--input",
            Release.input("records.jsonl"),
            "--keys",
            KEYS,
            "--output",
            table)
        .succeeded();
    String nulls = "\"score\":null,\"tags\":null}";
    assertThat(Files.readAllLines(table))
        .containsExactly(
            "{\"id\":1,\"user_name_2\":\"Zoë\",\"user_name\":\"z\",\"day\":\"2024-03-01\","
                + "\"ok\":null,\"score\":0.5,\"tags\":[\"a\",\"b\"]}",
            "{\"id\":2,\"user_name_2\":null,\"user_name\":\"y\",\"day\":null,\"ok\":true," + nulls,
            "{\"id\":3,\"user_name_2\":\"Al\",\"user_name\":null,\"day\":null,\"ok\":null,"
                + nulls);
  }
}
