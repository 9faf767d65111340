package forage.acceptance.sparse;

import static forage.acceptance.harness.PartFiles.lines;
import static forage.launcher.engine.EngineKind.PIG;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.TestEngine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The shipped scripts for features, each on the output of the one before it. */
class FeatureScriptsIT {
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

  /** Returns the output's folder. */
  private static String run(
      TestEngine engine, String script, Object input, String schema, String... more) {
    String output = engine.path(script).toString();
    Map<String, String> parameters =
        new HashMap<>(
            Map.of(
                "inputTableName",
                input.toString(),
                "inputSchema",
                schema,
                "outputTableName",
                output));
    Stream.of(more)
        .map(text -> text.split("=", 2))
        .forEach(pair -> parameters.put(pair[0], pair[1]));
    engine.runShipped(script, parameters);
    return output;
  }
}
