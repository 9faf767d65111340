package forage.acceptance.launcher;

import static forage.acceptance.harness.TestRows.row;
import static forage.launcher.engine.EngineKind.HIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.Project;
import forage.acceptance.harness.TestEngine;
import forage.jobs.script.Language;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** How Hive scripts, printed and shipped, treat a cluster's partitioned tables. */
class HiveTablesIT {
  private static final String ODD = "it's `a`; $x ${y}";

  private final Map<String, String> parameters =
      new HashMap<>(
          Map.of(
              "inputTableName", "default.tags_in",
              "outputTableName", "tags_out",
              "idColName", "the $id"));

  @EngineTest(HIVE)
  void scriptsReadOnePartitionAndRewriteOnlyTheirOwn(TestEngine engine) {
    engine.table(
        "t",
        "id:string, ds:string, region:string",
        List.of(row("a", "2024-01-01", ODD), row("b", "2024-01-02", "eu"), row("bad", "0", "eu")));
    engine.run(
        """
        CREATE TABLE tags_in (`the $id` string) PARTITIONED BY (ds string, region string);
        INSERT OVERWRITE TABLE tags_in PARTITION (ds, region) SELECT * FROM t;
        """);
    Runnable printed = () -> engine.run(TagScripts.printed(Language.HIVE, parameters));
    String open = Project.read("scripts/hive/resources.hql") + TagScripts.shipped(Language.HIVE);
    Runnable shipped = () -> engine.run(open, parameters);
    Consumer<String> read = partition -> parameters.put("inputTablePartitions", partition);

    read.accept("ds=2024-01-01/region=" + ODD);
    parameters.putAll(Map.of("tag", "first", "outputTablePartition", "ds=" + ODD));
    printed.run();
    parameters.putAll(
        Map.of("outputTablePartition", "ds=2024-02-02", "coreNum", "2", "memSizePerCore", "1024"));
    printed.run();
    read.accept("ds=2024-01-03/region=eu");
    assertThatThrownBy(printed::run).hasMessageContainingAll("Partition not found", "2024-01-03");

    read.accept("ds='2024-01-02', region='eu'");
    parameters.putAll(
        Map.of(
            "tag", "second",
            "outputTablePartition", "ds='2024-02-02'",
            "coreNum", "-1",
            "memSizePerCore", "-1",
            "lifecycle", "28"));
    shipped.run();
    // A rerun that names no lifecycle leaves the recorded one, and Hive takes either kind of quote.
    parameters.putAll(Map.of("lifecycle", "", "outputTablePartition", "ds=\"2024-02-02\""));
    shipped.run();
    read.accept("ds='2024-01-03', region='eu'");
    assertThatThrownBy(shipped::run).hasMessageContainingAll("Partition not found", "2024-01-03");
    read.accept("ds='0', region='eu'");
    assertThatThrownBy(shipped::run).hasMessageContaining("assertion failed");

    assertThat(engine.query("SELECT * FROM tags_out").rows())
        .containsExactlyInAnyOrder(row("a", "first", ODD), row("b", "second", "2024-02-02"));
    assertThat(engine.run("SHOW TBLPROPERTIES tags_out('forage.lifecycle.days')").printed())
        .singleElement()
        .asString()
        .endsWith("28");
  }
}
