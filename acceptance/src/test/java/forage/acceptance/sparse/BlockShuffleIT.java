package forage.acceptance.sparse;

import static forage.acceptance.harness.TestRows.row;
import static forage.launcher.engine.EngineKind.HIVE;
import static forage.launcher.engine.EngineKind.PIG;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.QueryResult;
import forage.acceptance.harness.TestEngine;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The block shuffle, as each engine drives it. */
class BlockShuffleIT {
  private static final String IMPORT = "IMPORT 'forage/sparse.pig';\n";

  /** The rows of a table's columns k and v, by an id, with some clause between the two halves. */
  private static String shuffled(String table, String id, String clause) {
    return """
        SELECT forage_print_rows(bucket_id, triples, id_type, key_type, value_type) AS (id, kv)
        FROM (SELECT * FROM (SELECT forage_pack_triples(%s, k, v) FROM %s) packed %s) buckets
        """
        .formatted(id, table, clause);
  }

  @EngineTest
  void aTinyBudgetOnSeveralReducersGivesTheRowsOfThePlainFunction(TestEngine engine) {
    Random random = new Random(7);
    List<List<@Nullable Object>> triples =
        Stream.generate(
                () ->
                    row(
                        random.nextBoolean() ? -1 : random.nextInt(200),
                        "k" + random.nextInt(3000),
                        random.nextGaussian() * 1e6))
            .limit(20_000)
            .toList();
    engine.table("t", "id:int, k:string, v:double", triples, 3);
    QueryResult plain = engine.query(SparseCalls.encode(engine));

    QueryResult packed =
        engine.query(
            IMPORT
                + "SET forage.buffer.bytes 50000;\nSET default_parallel 3;\n"
                + "out = triple_to_kv(t, id, k, v, '');",
            "SET forage.buffer.bytes=50000;\nSET mapreduce.job.reduces=3;\n"
                + shuffled("t", "id", "CLUSTER BY bucket_id"));

    assertThat(packed.rows()).hasSize(201).containsExactlyInAnyOrderElementsOf(plain.rows());
    assertThat(packed.counter("DUPLICATES_MERGED"))
        .isPositive()
        .isEqualTo(plain.counter("DUPLICATES_MERGED"));
  }

  @EngineTest(PIG)
  void oneScriptMakesAnIndexExtendsItAndEncodesByIt(TestEngine engine) {
    String columns = "id:int, k:string, v:int";
    engine.table("t", columns, List.of(row(1, "c", 1), row(1, "b", 2), row(2, "z", 3)), 2);
    engine.table("u", columns, List.of(row(3, "a", 4), row(3, "c", 5)), 2);
    QueryResult result =
        engine.query(
            IMPORT
                + """
                monday, first = kv_and_index(t, id, k, v, '', ';', 'maxKeys=2');
                tuesday, second = kv_and_index_append(u, id, k, v, first, '', '', '');
                scored = kv_by_index(u, id, k, v, first, '=', '', 'onUnknownKey=skip');
                keys = FOREACH second GENERATE (int) key_id AS id, key AS key_value;
                out = UNION monday, tuesday, scored, keys;
                """);
    assertThat(result.rows())
        .containsExactlyInAnyOrder(
            row(1, "1:2;2:1"),
            row(2, ""),
            row(3, "2:5,3:4"),
            row(3, "2=5"),
            row(1, "b"),
            row(2, "c"),
            row(3, "a"));
  }

  @EngineTest(HIVE)
  void anIdOfAnyTypeComesBackAsItWas(TestEngine engine) {
    Path rows =
        engine
            .file(
                "rows/part",
                """
                ab,-7,2024-01-02,2024-01-02 03:04:05.000000006,1.5,-0.0,true,x|y,a,1
                ab,-7,2024-01-02,2024-01-02 03:04:05.000000006,1.50,0.0,true,x|y,b,2
                """)
            .getParent();
    List<String> ids =
        List.of("s", "n", "day", "moment", "d", "x", "yes", "tags", "struct(s, x)", "''");
    StringBuilder script =
        new StringBuilder(
            """
                CREATE TEMPORARY EXTERNAL TABLE any_ids (
                  s varchar(5), n tinyint, day date, moment timestamp, d decimal(5,2), x double,
                  yes boolean, tags array<string>, k string, v int)
                ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' COLLECTION ITEMS TERMINATED BY '|'
                LOCATION '%s';
                """
                .formatted(rows));
    ids.forEach(id -> script.append(shuffled("any_ids", id, "CLUSTER BY bucket_id") + ";\n"));

    assertThat(engine.run(script.toString()).printed())
        .containsExactlyElementsOf(
            Stream.of(
                    "ab",
                    "-7",
                    "2024-01-02",
                    "2024-01-02 03:04:05.000000006",
                    "1.50",
                    "0.0",
                    "true",
                    "[\"x\",\"y\"]",
                    "{\"col1\":\"ab\",\"col2\":0.0}",
                    "")
                .map(id -> id + "\ta:1,b:2")
                .toList());
  }

  @EngineTest(HIVE)
  void blocksThatWereNotShuffledAreRefused(TestEngine engine) {
    engine.table("t", "id:int, k:string, v:int", List.of(row(1, "a", 1), row(2, "a", 1)));
    assertThat(engine.error(shuffled("t", "id", ""))).contains("CLUSTER BY");
  }
}
