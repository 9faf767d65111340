package forage.acceptance.safety;

import static forage.acceptance.harness.PartFiles.lines;
import static forage.acceptance.harness.TestRows.row;
import static forage.launcher.engine.EngineKind.HIVE;
import static forage.launcher.engine.EngineKind.PIG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.TestEngine;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Columns that change between days, and values that a table's storage cannot hold. */
class StoredColumnsIT {
  private static final String DAY_1 = "{\"price\":10,\"qty\":1}";
  private static final String DAY_2 = "{\"price\":30,\"qty\":3}";

  @EngineTest(HIVE)
  void hiveFillsATableByName(TestEngine engine) {
    engine.table(
        "t",
        "j:string, ds:string",
        List.of(row(DAY_1, "1"), row(DAY_2, "2"), row("{\"price\":1.5}", "3")));
    engine.run(
        """
        CREATE TABLE orders (j string) PARTITIONED BY (ds string);
        INSERT OVERWRITE TABLE orders PARTITION (ds) SELECT * FROM t;
        """);
    engine.run(printed(engine, "1", "price:bigint, qty:bigint"));
    engine.run(printed(engine, "2", "qty:bigint, price:bigint"));
    engine.runShipped(
        "flex_table",
        Map.of(
            "inputTableName",
            "orders",
            "inputTablePartitions",
            "ds='2'",
            "outputTableName",
            "typed_orders",
            "outputTablePartition",
            "ds='only qty'",
            "recordColName",
            "j",
            "columns",
            "qty:int"));

    assertThatThrownBy(() -> engine.run(printed(engine, "2", "price:bigint, color")))
        .hasMessageContainingAll("has no column 'color'", "ADD COLUMNS");
    assertThatThrownBy(() -> engine.run(printed(engine, "3", "price:double")))
        .hasMessageContainingAll("'1.5'", "'price'", "bigint");
    assertThat(engine.query("SELECT price, qty, ds FROM typed_orders").rows())
        .containsExactlyInAnyOrder(row(10L, 1L, "1"), row(30L, 3L, "2"), row(null, 3L, "only qty"));
  }

  private static String printed(TestEngine engine, String day, String columns) {
    return engine
        .forage(
            "flex-table",
            "--print-script",
            "--input",
            "orders",
            "--column",
            "j",
            "--columns",
            columns,
            "--output",
            "typed_orders",
            "--input-table-partitions",
            "ds=" + day,
            "--output-table-partition",
            "ds=" + day)
        .succeeded()
        .out();
  }

  @EngineTest(HIVE)
  void hivesTextInventsNoRowFromALineBreak(TestEngine engine) {
    engine.table("t", "j:string", List.of(row("{\"id\":1,\"note\":\"x\\ny\"}")));
    engine.run(
        """
        CREATE TABLE notes (j string) PARTITIONED BY (ds string) STORED AS ORC;
        INSERT OVERWRITE TABLE notes PARTITION (ds='1') SELECT * FROM t;
        CREATE TABLE notes_text (r string, k string, v double) PARTITIONED BY (ds string) STORED AS TEXTFILE;
        CREATE TABLE notes_orc (r string, k string, v double) PARTITIONED BY (ds string) STORED AS ORC;
        """);
    Map<String, String> parameters =
        new HashMap<>(
            Map.of(
                "inputTableName",
                "notes",
                "inputTablePartitions",
                "ds='1'",
                "outputTableName",
                "notes_text",
                "outputTablePartition",
                "ds='1'",
                "recordColName",
                "j",
                "idKey",
                "id"));

    assertThatThrownBy(() -> engine.runShipped("record_to_triple", parameters))
        .hasMessageContainingAll("'note=x\\ny'", "ORC");
    parameters.put("outputTableName", "notes_orc");
    engine.runShipped("record_to_triple", parameters);
    assertThat(engine.query("SELECT * FROM notes_text UNION ALL SELECT * FROM notes_orc").rows())
        .containsExactly(row("1", "note=x\ny", 1.0, "1"));
  }

  @EngineTest(PIG)
  void pigKeepsTheOrderOfEarlierPartitions(TestEngine engine) {
    engine.file("in/ds=1/part-0", DAY_1);
    engine.file("in/ds=2/part-0", DAY_2);
    engine.file("in/ds=3/part-0", "{\"color\":\"red\",\"qty\":4}");
    engine.runShipped("flex_table", day(engine, "ds=1", "columns", "price:int, qty:int"));
    engine.runShipped("flex_table", day(engine, "ds=2", "columns", "qty:int, price:int"));
    engine.runShipped("flex_table", day(engine, "ds=3", "columns", "color, qty:int"));

    assertThat(lines(engine.path("out/ds=1"))).containsExactly("10\t1");
    assertThat(lines(engine.path("out/ds=2"))).containsExactly("30\t3");
    assertThat(lines(engine.path("out/ds=3"))).containsExactly("\t4\tred");
    assertThat(engine.path("out/ds=3/_COLUMNS")).hasContent("price\nqty\ncolor");
  }

  @EngineTest(PIG)
  void pigStorageShiftsNoColumnAndInventsNoRow(TestEngine engine) {
    engine.file("in/ds=1/part-0", "{\"note\":\"a\\t7\",\"n\":6,\"tags\":[\"x,y\"]}");
    engine.file("in/ds=2/part-0", "{\"id\":1,\"ids\":[1,2],\"note\":\"x\\ny\"}");
    Map<String, String> tab = day(engine, "ds=1", "columns", "note, n:int");

    assertThatThrownBy(() -> engine.runShipped("flex_table", tab))
        .hasMessageContainingAll("'a\\t7'", "BinStorage()");
    assertThatThrownBy(
            () ->
                engine.runShipped(
                    "flex_table", day(engine, "ds=1", "columns", "tags:array<string>")))
        .hasMessageContaining("'x,y'");
    assertThatThrownBy(
            () -> engine.runShipped("record_to_triple", day(engine, "ds=2", "idKey", "id")))
        .hasMessageContaining("'note=x\\ny'");
    Map<String, String> commas = day(engine, "ds=2", "columns", "ids:array<bigint>");
    commas.put("storer", "PigStorage(',')");
    assertThatThrownBy(() -> engine.runShipped("flex_table", commas))
        .hasMessageContaining("'{(1),(2)}'");
    assertThat(engine.path("out")).doesNotExist();

    tab.put("onBadValue", "null");
    assertThat(engine.runShipped("flex_table", tab).counter("BAD_VALUES_NULLED")).isOne();
    assertThat(lines(engine.path("out/ds=1"))).containsExactly("\t6");
    tab.put("storer", "PigStorage('|', '-schema')");
    engine.runShipped("flex_table", tab);
    assertThat(lines(engine.path("out/ds=1"))).containsExactly("a\t7|6");
    assertThat(engine.path("out/ds=1/.pig_header")).hasContent("note|n");
    tab.put("storer", "BinStorage()");
    engine.runShipped("flex_table", tab);
    assertThat(
            engine.query("out = LOAD '" + engine.path("out/ds=1") + "' USING BinStorage();").rows())
        .containsExactly(row("a\t7", 6));
  }

  @EngineTest(PIG)
  void pigPutsNoJoinedColumnInAnothersPlace(TestEngine engine) {
    engine.file("in/ds=1/part-0", "x");
    Path cities = engine.file("cities.csv", "j,city,country\nx,Paris,FR\n");
    Map<String, String> join = day(engine, "ds=1", "external", cities.toString());
    join.putAll(Map.of("on", "j", "columnsExt", "city"));
    engine.runShipped("join_external", join);
    join.putAll(Map.of("columnsExt", "country", "outputTablePartition", "2024-03-02"));
    engine.runShipped("join_external", join);

    assertThat(lines(engine.path("out/2024-03-02"))).containsExactly("x\t\tFR");
    join.put("outputTablePartition", "ds=1/hour=1");
    assertThatThrownBy(() -> engine.runShipped("join_external", join))
        .hasMessageContaining("no partition inside it");
  }

  @EngineTest(HIVE)
  void hivePutsNoJoinedColumnInAnothersPlaceAndCutsNoLine(TestEngine engine) {
    engine.table("t", "j:string, key_id:bigint", List.of(row("x", 0L)));
    Path cities = engine.file("cities.csv", "j,city,country\nx,Paris,FR\n");
    engine.run(
        "CREATE TABLE places (j string, city string);\nCREATE TABLE short_lines (line varchar(3));");
    String join =
        engine
            .forage(
                "join-external",
                "--print-script",
                "--input",
                "t",
                "--output",
                "places",
                "--external",
                cities,
                "--on",
                "j",
                "--left-columns",
                "j",
                "--columns-ext",
                "country")
            .succeeded()
            .out();
    String map =
        engine
            .forage(
                "feature-map",
                "--print-script",
                "--index",
                "t",
                "--output",
                "short_lines",
                "--index-input-key-col-name",
                "j")
            .succeeded()
            .out();

    assertThatThrownBy(() -> engine.run(join)).hasMessageContaining("has no column 'country'");
    assertThatThrownBy(() -> engine.run(map)).hasMessageContaining("varchar(3)");
  }

  private static Map<String, String> day(
      TestEngine engine, String partition, String name, String value) {
    return new HashMap<>(
        Map.of(
            "inputTableName",
            engine.path("in").toString(),
            "inputTablePartitions",
            partition,
            "outputTableName",
            engine.path("out").toString(),
            "outputTablePartition",
            partition,
            "loader",
            "TextLoader()",
            "inputSchema",
            "j:chararray",
            "recordColName",
            "j",
            name,
            value));
  }
}
