package forage.acceptance.flex;

import static forage.acceptance.flex.FlexCalls.joined;
import static forage.acceptance.flex.FlexCalls.keys;
import static forage.acceptance.flex.FlexCalls.records;
import static forage.acceptance.flex.FlexCalls.viewText;
import static forage.acceptance.flex.FlexCalls.viewed;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.PartFiles;
import forage.acceptance.harness.Project;
import forage.acceptance.harness.QueryResult;
import forage.acceptance.harness.TestEngine;
import forage.launcher.engine.EngineKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Real JSON: earthquakes, and GitHub's webhooks with their 2,797 keys. */
class FlexDataIT {
  private static final String WEBHOOKS = "data/github-webhooks.jsonl";

  @EngineTest
  void flexKeysAndTheRecipeGiveVerticasColumns(TestEngine engine) throws IOException {
    for (String name : List.of("earthquakes", "github-webhooks")) {
      Path data = Project.shared("data/" + name + ".jsonl");
      List<String> expected =
          Files.readAllLines(Project.shared("expected/" + name + "-keys.csv")).stream()
              .skip(1)
              .toList();
      records(engine, Files.readAllLines(data));
      assertThat(joined(engine.query(keys(engine, "")).rows(), 0, 1, 2))
          .as(name)
          .isEqualTo(expected);
      assertThat(recipe(engine, data)).as(name).isEqualTo(expected);
    }
  }

  @EngineTest
  void everyColumnHasAsManyValuesAsTheKeysTableSays(TestEngine engine) throws IOException {
    records(engine, Files.readAllLines(Project.shared(WEBHOOKS)));
    List<Long> promised = valueCounts(engine);
    assertThat(promised).hasSize(2797);
    assertThat(nonNulls(viewed(engine))).isEqualTo(promised);
  }

  @EngineTest
  void theViewOfTheTopKeysRuns(TestEngine engine) throws IOException {
    records(engine, Files.readAllLines(Project.shared(WEBHOOKS)));
    String view = viewText(engine, "table=deliveries", "top=100", "name=webhooks");
    QueryResult rows =
        engine.query(
            "deliveries = FOREACH t GENERATE json;\n"
                + view
                + "\nout = FOREACH webhooks GENERATE *;",
            Project.read("scripts/hive/register-permanent.hql")
                + "CREATE TABLE deliveries STORED AS ORC AS SELECT json FROM t;\n"
                + view
                + "\nSELECT * FROM webhooks");
    assertThat(nonNulls(rows.rows())).isEqualTo(valueCounts(engine).subList(0, 100));
  }

  private static List<Long> valueCounts(TestEngine engine) {
    return engine.query(keys(engine, "")).rows().stream()
        .map(key -> (Long) key.get(1) - (Long) key.get(6))
        .toList();
  }

  private static List<Long> nonNulls(List<List<@Nullable Object>> rows) {
    return IntStream.range(0, rows.get(0).size())
        .mapToObj(column -> rows.stream().filter(row -> row.get(column) != null).count())
        .toList();
  }

  private static List<String> recipe(TestEngine engine, Path data) {
    String script = Project.read("scripts/examples/flex/vertica_keys." + engine.pick("pig", "hql"));
    if (engine.kind() == EngineKind.HIVE) {
      engine.table("no_columns", "column_name:string, data_type:string", List.of());
      String settings =
          "SET hivevar:records=t;\nSET hivevar:column=json;\nSET hivevar:declared=no_columns;\n";
      return joined(engine.query(settings + script).rows(), 0, 1, 2);
    }
    Path output = engine.path(data.getFileName() + ".keys");
    engine.run(
        script,
        Map.of(
            "records",
            data.toString(),
            "declared",
            engine.file("none.tsv", "").toString(),
            "output",
            output.toString()));
    return PartFiles.lines(output).stream().map(line -> line.replace('\t', ',')).toList();
  }
}
