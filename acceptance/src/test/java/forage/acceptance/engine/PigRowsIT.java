package forage.acceptance.engine;

import static forage.acceptance.harness.PartFiles.lines;
import static forage.launcher.engine.EngineKind.PIG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.TestEngine;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The jobs that load each row as one tuple read what Pig's own LOAD would. */
class PigRowsIT {
  @EngineTest(PIG)
  void textIsTypedAsByPig(TestEngine engine) {
    Path rows =
        engine.file(
            "rows",
            """
            1|1.9|2.5|true|x|2024-03-01T00:00:00Z|1.50|(1,a)|{(1),(2)}|[k#1]|(u)|{(v)}|[k#w]
            abc|99999999999999999999|e|maybe|||2e3|(1)|{|k#1
            7
            1|2|3|false|y|2024-03-01|4|(x,b)|{}|[]|(1)|{(1)}|[a#1]|beyond
            """);
    String fields =
        "i:int, n:long, x:double, b:boolean, raw, at:datetime, d:bigdecimal,"
            + " t:(a:int, s:chararray), g:{(v:long)}, m:[int], t2:tuple(), g2:bag{}, m2:map[]";
    assertThat(loadedBothWays(engine, rows, "PigStorage('|')", fields))
        .hasSize(4)
        .contains("7" + "\t".repeat(12));
  }

  @EngineTest(PIG)
  void aLoadersOwnTypesAreCastOrKept(TestEngine engine) {
    Path typed = stored(engine, "PigStorage(',', '-schema')");
    assertThat(loadedBothWays(engine, typed, "PigStorage(',')", "id, a:double, b:int, c"))
        .containsExactly("r\t1.0\t2\t3");
  }

  @EngineTest(PIG)
  void chosenColumnsAreFoundWhetherOrNotTheLoaderSkipsTheRest(TestEngine engine) {
    for (String function : List.of("PigStorage(',')", "BinStorage()")) {
      Path rows = stored(engine, function);
      assertThat(tableToKv(engine, rows, function, "c,a")).containsExactly("r\tc:3,a:1");
      assertThat(tableToKv(engine, rows, function, "b")).containsExactly("r\tb:2.5");
    }
  }

  @EngineTest(PIG)
  void aLoaderMayNeedItsArgumentsOrTheFilesOwnSchema(TestEngine engine) {
    Path json = stored(engine, "JsonStorage()");
    assertThat(loadedBothWays(engine, json, "JsonLoader()", "id, a, b, c:long"))
        .containsExactly("r\t1\t2.5\t3");
    assertThat(tableToKv(engine, json, "JsonLoader()", "c,a")).containsExactly("r\tc:3,a:1");
    Path tagged = engine.file("r", "1,2.5,3\n");
    assertThat(tableToKv(engine, tagged, "PigStorage(',', '-tagFile')", "c,a"))
        .containsExactly("r\tc:3,a:1");
  }

  @EngineTest(PIG)
  void aFieldWithNoTypeIsNotCastByGuesswork(TestEngine engine) {
    assertThat(
            engine.error(
                """
                DEFINE Loader PigStorage();
                whole = LOAD '%s' USING forage.pig.internal.RowLoader('Loader') AS (row:(a, b));
                out = FOREACH whole GENERATE (int) row.a;
                """
                    .formatted(engine.file("rows", "1\t2\n"))))
        .contains("Cannot determine how to convert the bytearray");
  }

  @EngineTest(PIG)
  void aPrintedScriptTakesFieldsAfterTheLoader(TestEngine engine) {
    Path out = engine.path("out");
    engine.run(
        engine
            .forage(
                "table-to-kv",
                "--print-script",
                "--input=" + engine.file("rows", "r,1\n"),
                "--loader=PigStorage(',') AS (id:chararray, a:int)",
                "--id=id",
                "--columns=a",
                "--output=" + out)
            .succeeded()
            .out());
    assertThat(lines(out)).containsExactly("r\ta:1");
  }

  @EngineTest(PIG)
  void aMissingColumnIsNamed(TestEngine engine) {
    Path rows = engine.file("rows", "r\t1\t2\t3\n");
    assertThatThrownBy(() -> tableToKv(engine, rows, "PigStorage()", "a,z"))
        .hasMessageContaining("the input has no column 'z'. Its columns are 'id', 'a', 'b', 'c'.");
  }

  private static Path stored(TestEngine engine, String storer) {
    Path folder = engine.path("stored" + storer.replaceAll("\\W", ""));
    engine.run(
        """
        one = LOAD '%s' AS (id:chararray, a:long, b:double, c:int);
        STORE one INTO '%s' USING %s;
        """
            .formatted(engine.file("one", "r\t1\t2.5\t3\n"), folder, storer));
    return folder;
  }

  private static List<String> loadedBothWays(
      TestEngine engine, Path rows, String loader, String fields) {
    engine.run(
        """
        DEFINE Loader $loader;
        plain = LOAD '$rows' USING Loader AS ($fields);
        typed = FOREACH plain GENERATE *;
        STORE typed INTO '$out/plain';
        whole = LOAD '$rows' USING forage.pig.internal.RowLoader('Loader') AS (row:($fields));
        flat = FOREACH whole GENERATE FLATTEN(row);
        STORE flat INTO '$out/whole';
        """,
        Map.of(
            "loader",
            loader,
            "rows",
            rows.toString(),
            "fields",
            fields,
            "out",
            engine.path("out").toString()));
    List<String> whole = lines(engine.path("out/whole"));
    assertThat(whole).isEqualTo(lines(engine.path("out/plain")));
    return whole;
  }

  private static List<String> tableToKv(
      TestEngine engine, Path rows, String loader, String columns) {
    Path out = engine.path("kv");
    engine.runShipped(
        "table_to_kv",
        Map.of(
            "inputTableName",
            rows.toString(),
            "loader",
            loader,
            "inputSchema",
            "id:chararray, a:long,\nb:double, c:int",
            "idColName",
            "id",
            "selectedColNames",
            columns,
            "outputTableName",
            out.toString()));
    return lines(out);
  }
}
