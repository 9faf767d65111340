package forage.acceptance.flex;

import static forage.acceptance.harness.TestRows.row;
import static forage.launcher.engine.EngineKind.HIVE;
import static forage.launcher.engine.EngineKind.PIG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.PartFiles;
import forage.acceptance.harness.Project;
import forage.acceptance.harness.TestEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/** The launcher's flex commands and the shipped scripts, on the examples' two days. */
class FlexJobsIT {
  private static final Path MONDAY = Project.file("scripts/examples/flex/monday.jsonl");
  private static final Path TUESDAY = Project.file("scripts/examples/flex/tuesday.jsonl");

  @EngineTest
  void driftStopsAJobUntilItIsMerged(TestEngine engine) {
    Path monday = engine.path("monday.jsonl");
    Path tuesday = engine.path("tuesday.csv");
    Path both = engine.path("both.jsonl");
    engine.forage("flex-keys", "--input", MONDAY, "--output", monday).succeeded();
    engine
        .forage("flex-keys", "--input", TUESDAY, "--output", tuesday, "--previous-keys", monday)
        .succeeded();
    assertThat(engine.forage("flex-diff", monday, tuesday).expect(1).out())
        .containsPattern("user.id.*does_not_fit")
        .containsPattern("coupon.*new");
    engine.forage("flex-merge", monday, tuesday, "--output", both).succeeded();
    engine.forage("flex-diff", both, tuesday).succeeded();
    assertThat(
            engine
                .forage(
                    "flex-view", "--keys", both, "--table", "t", "--column", "json", "--top", "4")
                .succeeded()
                .out())
        .contains("user.id")
        .doesNotContain("coupon");
  }

  @EngineTest
  void theLauncherShowsFillRatesAndWritesTypedColumns(TestEngine engine) {
    assertThat(
            engine
                .forage("flex-keys", "--input", engine.file("a.csv", "zip,n\n0042,1\n17,\n"))
                .succeeded()
                .out())
        .containsPattern("zip.*100%")
        .containsPattern("n .*50%");
    Path records =
        engine.file(
            "a.json",
            "[{\"u\":{\"id\":1},\"tags\":[\"x\"],\"at\":\"2024-03-04\"},\n{\"u\":{\"id\":2}}]");
    Path table = engine.path("table.jsonl");
    engine.forage("flex-table", "--input", records, "--output", table).succeeded();
    assertThat(table)
        .hasContent(
            """
        {"u_id":1,"at":"2024-03-04","tags":["x"]}
        {"u_id":2,"at":null,"tags":null}
        """);
  }

  @EngineTest(HIVE)
  void aViewTooLongForTheMetastoreGetsAWarning(TestEngine engine) {
    Path keys = engine.path("keys.jsonl");
    engine
        .forage(
            "flex-keys", "--input", Project.shared("data/github-webhooks.jsonl"), "--output", keys)
        .succeeded();
    assertThat(
            engine
                .forage("flex-view", "--keys", keys, "--table", "t", "--column", "json")
                .succeeded()
                .err())
        .contains("Warning", "metastore");
  }

  @EngineTest(PIG)
  void pigScriptsProfileCompareMergeAndConvert(TestEngine engine) throws IOException {
    engine.file("days/ds=1/part", Files.readString(MONDAY));
    engine.file("days/ds=2/part", Files.readString(TUESDAY));
    String keys = engine.path("keys").toString();
    Map<String, String> job =
        new HashMap<>(
            Map.of(
                "inputTableName", engine.path("days").toString(), "inputSchema", "json:chararray"));
    runScripts(engine, job, keys, name -> engine.path(name).toString(), day -> "ds=" + day);
    assertThat(PartFiles.lines(engine.path("keys/ds=3")))
        .anyMatch(line -> line.matches(".*\"user.id\".*:6,.*\"string\".*"));
    assertThat(PartFiles.lines(engine.path("typed/ds=2"))).containsExactly("5\tguest", "6\t23");
  }

  @EngineTest(HIVE)
  void hiveScriptsProfileCompareMergeAndConvert(TestEngine engine) throws IOException {
    engine.table(
        "m", "json:string", Files.readAllLines(MONDAY).stream().map(line -> row(line)).toList());
    engine.table(
        "t", "json:string", Files.readAllLines(TUESDAY).stream().map(line -> row(line)).toList());
    engine.run(
        """
        CREATE TABLE json_days (json string) PARTITIONED BY (ds string);
        INSERT INTO json_days PARTITION (ds) SELECT json, '1' FROM m UNION ALL SELECT json, '2' FROM t;
        CREATE TABLE day_keys (key_name string, frequency bigint, data_type_guess string, hive_type string,
          pig_type string, column_name string, null_count bigint, max_length bigint) PARTITIONED BY (ds string);
        CREATE TABLE drift (key_name string, drift string, old_type string, new_type string, breaks boolean) PARTITIONED BY (ds string);
        CREATE TABLE typed (id bigint, user_id string) PARTITIONED BY (ds string);
        """);
    runScripts(
        engine,
        new HashMap<>(Map.of("inputTableName", "json_days")),
        "day_keys",
        name -> name,
        day -> "ds='" + day + "'");
    assertThat(
            engine
                .query(
                    "SELECT frequency, hive_type FROM day_keys WHERE ds = '3' AND key_name = 'user.id'")
                .rows())
        .containsExactly(row(6L, "string"));
    assertThat(engine.query("SELECT id, user_id FROM typed").rows())
        .containsExactly(row(5L, "guest"), row(6L, "23"));
  }

  /** Profiles days 1 and 2, stops on their drift, merges them as day 3, and converts day 2. */
  private static void runScripts(
      TestEngine engine,
      Map<String, String> job,
      String keys,
      UnaryOperator<String> table,
      IntFunction<String> day) {
    job.putAll(
        Map.of(
            "recordColName",
            "json",
            "outputTableName",
            keys,
            "oldKeysTableName",
            keys,
            "newKeysTableName",
            keys,
            "oldKeysTablePartitions",
            day.apply(1),
            "newKeysTablePartitions",
            day.apply(2),
            "columns",
            "id:bigint, user.id AS user_id"));
    for (int n = 1; n <= 2; n++) {
      job.putAll(
          Map.of("inputTablePartitions", day.apply(n), "outputTablePartition", day.apply(n)));
      engine.runShipped("flex_keys", job);
    }
    job.put("outputTableName", table.apply("typed"));
    engine.runShipped("flex_table", job);
    job.put("outputTableName", table.apply("drift"));
    assertThatThrownBy(() -> engine.runShipped("flex_diff", job)).hasMessageContaining("user.id");
    job.putAll(Map.of("outputTableName", keys, "outputTablePartition", day.apply(3)));
    engine.runShipped("flex_merge", job);
    job.putAll(
        Map.of("outputTableName", table.apply("drift"), "oldKeysTablePartitions", day.apply(3)));
    engine.runShipped("flex_diff", job);
  }
}
