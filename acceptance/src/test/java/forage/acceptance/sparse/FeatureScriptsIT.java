package forage.acceptance.sparse;

import static forage.acceptance.harness.PartFiles.lines;
import static forage.acceptance.harness.TestRows.row;
import static forage.launcher.engine.EngineKind.HIVE;
import static forage.launcher.engine.EngineKind.PIG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.TestEngine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The shipped scripts for features, each on the output of the one before it. */
class FeatureScriptsIT {
  private static final String CREATE =
      "CREATE TABLE shipped_%s (%s) PARTITIONED BY (ds string) STORED AS ORC;";
  private static final String[] UNHASHED = {
    "idColName=id", "keyColName=k", "valueColName=v", "numFeatures="
  };

  @EngineTest(PIG)
  void pigTurnsRecordsIntoHashedLines(TestEngine engine) throws IOException {
    Path records =
        engine.file("records/part-0", "{\"id\":7,\"foo\":2}\n{\"id\":8,\"hello\":true}\n");
    Path labels = engine.file("labels/part-0", "7\t1\n8\t0\n");
    String triples =
        run(
            engine,
            "record_to_triple",
            records,
            "json:chararray",
            "recordColName=json",
            "idKey=id");
    String rows =
        run(
            engine,
            "triple_to_kv_hashed",
            triples,
            "id:chararray, k:chararray, v:double",
            "idColName=id",
            "keyColName=k",
            "valueColName=v",
            "numFeatures=1000");
    String[] labelled = {
      "idColName=id",
      "kvColName=kv",
      "labelsTableName=" + labels,
      "labelsSchema=id:long, y:int",
      "labelsIdColName=id",
      "labelColName=y"
    };
    assertThat(
            lines(
                Path.of(run(engine, "kv_to_libsvm", rows, "id:chararray, kv:chararray", labelled))))
        .containsExactlyInAnyOrder("1 513:2.0", "0 352:1.0");
    assertThat(
            lines(
                Path.of(
                    run(
                        engine,
                        "kv_to_libsvm_with_ids",
                        rows,
                        "id:chararray, kv:chararray",
                        labelled))))
        .containsExactlyInAnyOrder("7\t1 513:2.0", "8\t0 352:1.0");
  }

  @EngineTest(PIG)
  void pigRefusesToHashWithAnEmptyNumFeatures(TestEngine engine) throws IOException {
    Path triples = engine.file("triples/part-0", "r\tant\t1\n");
    assertThatThrownBy(
            () ->
                run(
                    engine,
                    "triple_to_kv_hashed",
                    triples,
                    "id:chararray, k:chararray, v:long",
                    UNHASHED))
        .hasMessageContaining("numFeatures is empty");
    assertThat(engine.path("triple_to_kv_hashed")).doesNotExist();
  }

  @EngineTest(HIVE)
  void hiveRefusesToHashWithAnEmptyNumFeatures(TestEngine engine) {
    partitioned(engine, "triples", "id string, k string, v int", "('r', 'ant', 1)");
    partitioned(engine, "kept", "id string, kv string", "('r', '1:1')");
    assertThatThrownBy(
            () ->
                engine.runShipped(
                    "triple_to_kv_hashed", hiveParameters("triples", "kept", UNHASHED)))
        .hasMessageContaining("numFeatures is empty");
    assertThat(engine.query("SELECT kv FROM shipped_kept").rows()).containsExactly(row("1:1"));
  }

  @EngineTest(PIG)
  void pigTurnsColumnsIntoRowsAndBack(TestEngine engine) throws IOException {
    Path wide = engine.file("wide/part-0", "r\t3\t0.5\n");
    String rows =
        run(
            engine,
            "table_to_kv",
            wide,
            "id:chararray, n:long, x:double",
            "idColName=id",
            "selectedColNames=n,x");
    String back =
        run(
            engine,
            "kv_to_table",
            rows,
            "id:chararray, kv:chararray",
            "idColName=id",
            "kvColName=kv",
            "columns=x, n:long");
    assertThat(lines(Path.of(back))).containsExactly("r\t0.5\t3");
  }

  @EngineTest(PIG)
  void pigWritesAFeatureMap(TestEngine engine) {
    Path index = engine.file("index/part-0", "{\"key\":\"a\",\"key_id\":1}\n").getParent();
    Path map = engine.path("map");
    engine.runShipped(
        "feature_map",
        Map.of("indexInputTableName", index.toString(), "outputTableName", map.toString()));
    assertThat(lines(map)).containsExactly("0\tunused\tq", "1\ta\tq");
  }

  @EngineTest(HIVE)
  void hiveTurnsRecordsIntoHashedLines(TestEngine engine) {
    partitioned(engine, "json", "json string", "('{\"id\":7,\"foo\":2}')");
    partitioned(engine, "labels", "id int, y int", "(7, 1)");
    runHive(
        engine,
        "record_to_triple",
        "json",
        "id string, k string, v double",
        "recordColName=json",
        "idKey=id");
    runHive(
        engine,
        "triple_to_kv_hashed",
        "record_to_triple",
        "id string, kv string",
        "keyColName=k",
        "valueColName=v",
        "numFeatures=1000");
    String[] labelled = {
      "labelsTableName=shipped_labels",
      "labelsTablePartitions=ds='1'",
      "labelsIdColName=id",
      "labelColName=y"
    };
    assertThat(runHive(engine, "kv_to_libsvm", "triple_to_kv_hashed", "line string", labelled))
        .containsExactly(row("1 513:2.0", "1"));
    assertThat(
            runHive(
                engine,
                "kv_to_libsvm_with_ids",
                "triple_to_kv_hashed",
                "id string, line string",
                labelled))
        .containsExactly(row("7", "1 513:2.0", "1"));
  }

  @EngineTest(HIVE)
  void hiveTurnsColumnsIntoRowsAndBack(TestEngine engine) {
    partitioned(engine, "wide", "id string, n bigint, x double", "('r', 3, 0.5)");
    runHive(engine, "table_to_kv", "wide", "id string, kv string", "selectedColNames=n,x");
    assertThat(
            runHive(
                engine,
                "kv_to_table",
                "table_to_kv",
                "id string, x double, n bigint",
                "columns=x, n:long"))
        .containsExactly(row("r", 0.5, 3L, "1"));
  }

  @EngineTest(HIVE)
  void hiveWritesAFeatureMap(TestEngine engine) {
    engine.run("CREATE TABLE shipped_index AS SELECT 'a' AS k, 1L AS n;");
    assertThat(
            runHive(
                engine,
                "feature_map",
                "index",
                "line string",
                "indexInputTableName=shipped_index",
                "indexInputKeyColName=k",
                "indexInputKeyIdColName=n"))
        .containsExactly(row("0\tunused\tq", "1"), row("1\ta\tq", "1"));
  }

  private static void partitioned(TestEngine engine, String name, String columns, String values) {
    engine.run(
        CREATE.formatted(name, columns)
            + "INSERT INTO shipped_%s PARTITION (ds = '1') VALUES %s;".formatted(name, values));
  }

  /** Returns the rows of a new table that is named after the script. */
  private static List<List<@Nullable Object>> runHive(
      TestEngine engine, String script, String input, String columns, String... more) {
    engine.run(CREATE.formatted(script, columns));
    engine.runShipped(script, hiveParameters(input, script, more));
    return engine.query("SELECT * FROM shipped_" + script).rows();
  }

  private static Map<String, String> hiveParameters(String input, String output, String... more) {
    return parameters(
        Map.of(
            "inputTableName", "shipped_" + input,
            "inputTablePartitions", "ds='1'",
            "idColName", "id",
            "kvColName", "kv",
            "outputTableName", "shipped_" + output,
            "outputTablePartition", "ds='1'"),
        more);
  }

  private static Map<String, String> parameters(Map<String, String> some, String... more) {
    Map<String, String> parameters = new HashMap<>(some);
    Stream.of(more)
        .map(text -> text.split("=", 2))
        .forEach(pair -> parameters.put(pair[0], pair[1]));
    return parameters;
  }

  /** Returns the output's folder. */
  private static String run(
      TestEngine engine, String script, Object input, String schema, String... more) {
    String output = engine.path(script).toString();
    engine.runShipped(
        script,
        parameters(
            Map.of(
                "inputTableName",
                input.toString(),
                "inputSchema",
                schema,
                "outputTableName",
                output),
            more));
    return output;
  }
}
