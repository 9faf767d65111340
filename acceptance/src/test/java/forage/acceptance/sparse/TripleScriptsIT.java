package forage.acceptance.sparse;

import static forage.acceptance.harness.PartFiles.lines;
import static forage.acceptance.harness.TestRows.row;
import static forage.launcher.engine.EngineKind.HIVE;
import static forage.launcher.engine.EngineKind.PIG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.Outcome;
import forage.acceptance.harness.TestEngine;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The printed and the shipped scripts, on a table of two days. */
class TripleScriptsIT {
  private static final List<String> COLUMNS =
      List.of("-DidColName=id", "-DkeyColName=k", "-DvalueColName=v");

  @EngineTest(HIVE)
  void hiveRewritesOnlyItsOwnPartition(TestEngine engine) {
    engine.table(
        "t",
        "id:string, k:string, v:int, ds:string",
        List.of(
            row("r", "cow", 1, "1"),
            row("r", "ant", 2, "1"),
            row("s", "bee", 3, "2"),
            row("s", "cow", 4, "2")));
    engine.run(
        """
        CREATE TABLE days (id string, k string, v int) PARTITIONED BY (ds string);
        INSERT OVERWRITE TABLE days PARTITION (ds) SELECT * FROM t;
        """);
    String[] tables = {
      "-DinputTableName=days", "-DoutputTableName=days_kv", "-Dlifecycle=28", "-DcoreNum=2"
    };
    engine.run(
        printed(
            engine,
            tables,
            "-DinputTablePartitions=ds=1",
            "-DoutputTablePartition=ds=1",
            "-DindexOutputTableName=index1"));
    engine.run(
        printed(
            engine,
            tables,
            "-DinputTablePartitions=ds=2",
            "-DoutputTablePartition=ds=2",
            "-DindexOutputTableName=index2"));
    assertThat(engine.query("SELECT * FROM days_kv").rows())
        .containsExactlyInAnyOrder(row("r", "1:2,2:1", "1"), row("s", "1:3,2:4", "2"));

    Map<String, String> second = parameters("days", "ds='2'", "days_kv", "ds='2'");
    second.putAll(
        Map.of(
            "indexInputTableName",
            "index1",
            "indexOutputTableName",
            "index2",
            "workDir",
            engine.path("work").toString()));

    second.putAll(
        Map.of(
            "indexInputKeyColName",
            "key",
            "indexInputKeyIdColName",
            "key_id",
            "onUnknownKey",
            "skip"));
    for (String path : List.of("", "_lookup")) {
      variants()
          .forEach(
              (variant, text) -> {
                engine.runShipped(variant + path, second);
                assertThat(engine.query("SELECT * FROM days_kv").rows())
                    .as(variant + path)
                    .containsExactlyInAnyOrder(row("r", "1:2,2:1", "1"), row("s", text, "2"));
              });
    }

    refusesToReplaceWhatItReads(engine, second);
  }

  private static void refusesToReplaceWhatItReads(TestEngine engine, Map<String, String> second) {
    second.put("indexOutputTableName", "days_kv");
    assertThatThrownBy(() -> engine.runShipped("triple_to_kv_append", second))
        .hasMessageContaining("partition columns of 'days_kv'");
    second.putAll(Map.of("indexOutputTableName", "index2", "outputTableName", "default.DAYS"));
    assertThatThrownBy(() -> engine.runShipped("triple_to_kv_append", second))
        .hasMessageContaining("writing one would destroy the other");
    assertThat(engine.query("SELECT * FROM index1").rows())
        .containsExactlyInAnyOrder(row("ant", 1L), row("cow", 2L));
  }

  @EngineTest(HIVE)
  void hivesTemporaryTablesChangeNoIdAndNoKey(TestEngine engine) {
    Path rows =
        engine.file(
            "times/part",
            "1969-12-31 23:59:59.5,1582-10-10,1\n1970-01-01 00:00:00.5,1582-10-20,2\n");
    engine.run(
        """
        CREATE EXTERNAL TABLE times (id timestamp, k date, v int) PARTITIONED BY (ds string)
        ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
        ALTER TABLE times ADD PARTITION (ds='1') LOCATION '%s';
        CREATE TABLE times_kv (id timestamp, key_value string) PARTITIONED BY (ds string);
        CREATE TABLE times_index (`key` date, key_id bigint);
        """
            .formatted(rows.getParent()));
    Path work = engine.path("work");
    Map<String, String> call = parameters("times", "ds='1'", "times_kv", "ds='1'");
    call.putAll(Map.of("indexOutputTableName", "times_index", "workDir", work.toString()));

    for (String script : List.of("triple_to_kv", "triple_to_kv_lookup")) {
      engine.runShipped(script, call);
      assertThat(engine.run("SELECT * FROM times_kv; SELECT * FROM times_index;").printed())
          .as(script)
          .containsExactlyInAnyOrder(
              "1969-12-31 23:59:59.5\t1:1\t1",
              "1970-01-01 00:00:00.5\t2:2\t1",
              "1582-10-10\t1",
              "1582-10-20\t2");
    }
    assertThat(work).isEmptyDirectory();
  }

  @EngineTest(HIVE)
  void hivesTemporaryTablesChangeNoText(TestEngine engine) {
    List<String> texts = List.of("", "\1", "\n", "\r", "\\", "\\N", "\\n");
    engine.table("t", "id:string, k:string, v:int", texts.stream().map(t -> row(t, t, 1)).toList());
    String[] tables = {
      "-DinputTableName=t", "-DoutputTableName=odd_kv", "-DindexOutputTableName=odd_index"
    };
    engine.run(printed(engine, tables));
    assertThat(
            engine
                .query(
                    """
                    SELECT id, `key` FROM odd_kv JOIN odd_index ON key_value = concat(key_id, ':1')
                    """)
                .rows())
        .containsExactlyInAnyOrderElementsOf(texts.stream().map(t -> row(t, t)).toList());
  }

  @EngineTest(PIG)
  void pigRewritesOnlyItsOwnPartition(TestEngine engine) {
    engine.file("days/ds=1/part", "r\tcow\t1\nr\tant\t2\n");
    engine.file("days/ds=2/part", "s\tbee\t3\ns\tcow\t4\n");
    String days = engine.path("days").toString();
    Path kv = engine.path("kv");
    Path first = engine.path("index1");
    String schema = "id:chararray, k:chararray, v:int";
    String[] tables = {
      "-DinputTableName=" + days,
      "-DinputSchema=" + schema,
      "-DoutputTableName=" + kv,
      "-DcoreNum=2"
    };
    engine.run(
        printed(
            engine,
            tables,
            "-DinputTablePartitions=ds=1",
            "-DoutputTablePartition=ds=1",
            "-DindexOutputTableName=" + first));
    assertThat(lines(first))
        .containsExactly("{\"key\":\"ant\",\"key_id\":1}", "{\"key\":\"cow\",\"key_id\":2}");

    Map<String, String> second = parameters(days, "ds=2", kv.toString(), "ds=2");
    second.putAll(
        Map.of(
            "inputSchema",
            schema,
            "indexInputTableName",
            first.toString(),
            "indexOutputTableName",
            engine.path("index2").toString(),
            "onUnknownKey",
            "skip"));
    for (String path : List.of("", "_join")) {
      variants()
          .forEach(
              (variant, text) -> {
                engine.runShipped(variant + path, second);
                assertThat(lines(kv.resolve("ds=2")))
                    .as(variant + path)
                    .containsExactly("s\t" + text);
              });
    }

    List<String> given = lines(first);
    for (String same : List.of(first + "/inner", first + "/..", kv + "/ds=2/")) {
      second.put("indexOutputTableName", same);
      assertThatThrownBy(() -> engine.runShipped("triple_to_kv_append", second))
          .hasMessageContaining("writing one would destroy the other");
    }
    assertThat(lines(first)).isEqualTo(given);
    second.remove("indexOutputTableName");
    second.put("onUnknownKey", "error");
    assertThatThrownBy(() -> engine.runShipped("triple_to_kv_fixed", second))
        .hasMessageContaining("'bee'");
    assertThat(lines(first)).hasSize(2);
    assertThat(lines(kv.resolve("ds=1"))).containsExactly("r\t1:2,2:1");
    assertThat(lines(kv.resolve("ds=2"))).hasSize(1);
  }

  @EngineTest
  void aPrintedScriptNeverPutsItsRowsOnTheIndexThatItReads(TestEngine engine) {
    Outcome outcome =
        engine.forage(
            "triple-to-kv",
            "--print-script",
            "--input",
            "t",
            "--id",
            "id",
            "--key",
            "k",
            "--value",
            "v",
            "--output",
            "ids",
            "--index",
            "ids",
            "--index-output",
            "longer");
    assertThat(outcome.expect(2).err()).contains("the output 'ids' is the input 'ids'");
  }

  /** Each shipped variant, with the second day's KV text. */
  private static Map<String, String> variants() {
    return Map.of(
        "triple_to_kv", "1:3,2:4", "triple_to_kv_append", "2:4,3:3", "triple_to_kv_fixed", "2:4");
  }

  private static Map<String, String> parameters(
      String input, String read, String output, String written) {
    return new HashMap<>(
        Map.of(
            "inputTableName",
            input,
            "inputTablePartitions",
            read,
            "outputTableName",
            output,
            "outputTablePartition",
            written,
            "idColName",
            "id",
            "keyColName",
            "k",
            "valueColName",
            "v"));
  }

  private static String printed(TestEngine engine, String[] tables, String... day) {
    Stream<List<String>> call =
        Stream.of(
            List.of("triple-to-kv", "--print-script"), COLUMNS, List.of(tables), List.of(day));
    return engine.forage(call.flatMap(List::stream).toArray()).succeeded().out();
  }
}
