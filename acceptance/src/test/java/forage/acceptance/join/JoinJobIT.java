package forage.acceptance.join;

import static forage.acceptance.harness.TestRows.row;
import static forage.launcher.engine.EngineKind.HIVE;
import static forage.launcher.engine.EngineKind.PIG;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.PartFiles;
import forage.acceptance.harness.TestEngine;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The job, from the launcher, the macro and the scripts. */
class JoinJobIT {
  private static final String SHOPS = "id,Name,zip,size\n1,North,0042,2.5\n";

  @EngineTest
  void theLauncherTypesAndNamesTheExternalColumns(TestEngine engine) {
    Path sales = engine.file("sales.csv", "ID,name\n2,b\n1,a\n");
    Path shops = engine.file("shops [a],{b} #1.csv", SHOPS.replace(',', ';'));
    Path output = engine.path("joined.jsonl");
    engine
        .forage(
            "join-external",
            "--input",
            sales,
            "--external",
            shops,
            "--on",
            "id",
            "--delimiter-ext",
            ";",
            "--output",
            output)
        .succeeded();
    assertThat(output)
        .hasContent(
            """
        {"ID":2,"name":"b","Name_ext":null,"zip":null,"size":null}
        {"ID":1,"name":"a","Name_ext":"North","zip":"0042","size":2.5}
        """);
    assertThat(
            engine
                .forage(
                    "join-external",
                    "--input",
                    sales,
                    "--external",
                    shops,
                    "--on",
                    "name",
                    "--on-ext",
                    "town")
                .expect(2)
                .err())
        .contains("'town'");
  }

  @EngineTest(PIG)
  void theMacroKeepsTheLeftFieldsAndTheirNames(TestEngine engine) {
    engine.table("t", "id:int, name:string", List.of(row(2, "b"), row(3, "c"), row(1, "a")));
    String script =
        """
        IMPORT 'forage/join.pig';
        joined = join_external(t, 'id', '%s', 'how=inner; columnsExt=id, name, size:double');
        named = FOREACH joined GENERATE id, name, name_ext, size * 2;
        out = LIMIT named 1;
        """;
    assertThat(engine.query(script.formatted(engine.file("shops.csv", SHOPS))).rows())
        .containsExactly(row(1, "a", "North", 5.0));
  }

  @EngineTest(PIG)
  void pigsScriptJoinsOnePartition(TestEngine engine) {
    engine.file("sales/ds=1/part", "1\ta\n");
    engine.file("sales/ds=2/part", "1\tb\n");
    engine.runShipped(
        "join_external",
        Map.of(
            "inputTableName",
            engine.path("sales").toString(),
            "inputTablePartitions",
            "ds=2",
            "inputSchema",
            "id:int, name:chararray",
            "external",
            engine.file("shops.csv", SHOPS).toString(),
            "on",
            "id",
            "outputTableName",
            engine.path("joined").toString(),
            "outputTablePartition",
            "ds=2"));
    assertThat(PartFiles.lines(engine.path("joined/ds=2")))
        .containsExactly("1\tb\tNorth\t0042\t2.5");
  }

  @EngineTest(HIVE)
  void hivesScriptsJoinOnePartitionEach(TestEngine engine) {
    engine.table(
        "t", "id:int, name:string, ds:string", List.of(row(1, "a", "1"), row(1, "b", "2")));
    engine.run(
        "CREATE TABLE sales (id int, name string) PARTITIONED BY (ds string);\nINSERT INTO sales PARTITION (ds) SELECT * FROM t;");
    String shops = engine.file("shops.csv", SHOPS).toString();
    engine.run(
        engine
            .forage(
                "join-external",
                "--print-script",
                "--input",
                "sales",
                "--input-table-partitions",
                "ds=1",
                "--left-columns",
                "id,name",
                "--external",
                shops,
                "--on",
                "id",
                "--output",
                "shop_sales",
                "--output-table-partition",
                "ds=1")
            .succeeded()
            .out());
    engine.runShipped(
        "join_external",
        Map.of(
            "inputTableName",
            "sales",
            "inputTablePartitions",
            "ds='2'",
            "leftColumns",
            "id,name",
            "external",
            shops,
            "on",
            "id",
            "outputTableName",
            "shop_sales",
            "outputTablePartition",
            "ds='2'"));
    assertThat(engine.query("SELECT ds, name, name_ext, zip FROM shop_sales").rows())
        .containsExactlyInAnyOrder(row("1", "a", "North", "0042"), row("2", "b", "North", "0042"));
  }
}
