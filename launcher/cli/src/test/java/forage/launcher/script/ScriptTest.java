package forage.launcher.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.core.options.Option;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptTest {
  private static final Generator JOB = new CopyScripts();
  private static final Option<Partition> READ = Source.MAIN.partition().orElseThrow();
  private static final Option<Partition> WRITTEN = Sink.MAIN.partition().orElseThrow();

  private static final Arguments WHOLE =
      Arguments.none()
          .with(Source.MAIN.table(), "events")
          .with(Source.MAIN.schema(), "id:long")
          .with(Sink.MAIN.table(), "copies")
          .with(CopyScripts.COLUMN, "id");
  private static final Arguments PARTITIONED =
      WHOLE.with(READ, "ds=2024-01-01/region=e'u").with(WRITTEN, "ds=2024-01-02");

  @Test
  void hiveQuotesPartitionValuesAndChecksTheInputFirst() {
    assertThat(JOB.hive(PARTITIONED))
        .containsSubsequence(
            "DESCRIBE events PARTITION (ds = '2024-01-01', region = 'e\\'u');",
            "CREATE TABLE IF NOT EXISTS copies PARTITIONED BY (ds) STORED AS ORC AS",
            "INSERT OVERWRITE TABLE copies PARTITION (ds = '2024-01-02')",
            "WHERE ds = '2024-01-01' AND region = 'e\\'u';");
  }

  @Test
  void concreteScriptHoldsOnlyWhatWasAskedFor() {
    assertThat(JOB.hive(WHOLE.with(Resources.CREATE_TABLES, "false")))
        .endsWith("INSERT OVERWRITE TABLE copies\nSELECT tag(id)\nFROM events;\n")
        .doesNotContain("CREATE TABLE", "SET ", "DESCRIBE");
    assertThat(JOB.pig(WHOLE)).contains("example.Tag();").doesNotContain("SET ", "touchz");
  }

  @Test
  void resourcesBecomeSettingsForMapReduceAndTez() {
    Arguments arguments =
        WHOLE.with(Resources.CORE_NUM, "4").with(Resources.MEM_SIZE_PER_CORE, "2048");
    assertThat(JOB.hive(arguments))
        .contains("job.reduces=4;", "map.memory.mb=2048;", "hive.tez.container.size=2048;");
    assertThat(JOB.pig(arguments))
        .contains("default_parallel 4;", "reduce.memory.mb 2048;", "resource.memory.mb 2048;");
  }

  @Test
  void openScriptListsItsParametersAndDefaultsTheOptionalOnes() {
    assertThat(JOB.pig(Arguments.open()))
        .containsSubsequence("Required:", "idColName", "The column to copy.", "Optional:", "tag")
        .contains("%default loader 'PigStorage()'", "%default tag ''", "Tag('tag=$tag')")
        .doesNotContain("%default idColName");
    assertThat(JOB.hive(Arguments.open()))
        .contains("tag(`${hivevar:idColName}`, 'tag=${hivevar:tag}')")
        .doesNotContain("CREATE TABLE");
  }

  @Test
  void hcatalogGetsAFilterAndAStorerArgument() {
    String script =
        JOB.pig(
            PARTITIONED
                .with(Source.MAIN.schema(), "")
                .with(Source.MAIN.loader(), "org.apache.hive.hcatalog.pig.HCatLoader()")
                .with(Sink.MAIN.storer(), "org.apache.hive.hcatalog.pig.HCatStorer"));
    assertThat(script)
        .contains(
            "rows = LOAD 'events' USING org.apache.hive.hcatalog.pig.HCatLoader();",
            "rows = FILTER rows BY ds == '2024-01-01' AND region == 'e\\'u';",
            "INTO 'copies' USING org.apache.hive.hcatalog.pig.HCatStorer('ds=2024-01-02');")
        .doesNotContain("rmf");
  }

  @Test
  void pathThatGruntCannotNameNeverReachesItsCommands() {
    assertThat(JOB.pig(WHOLE.with(Sink.MAIN.table(), "my data")))
        .contains("STORE copied INTO 'my data'")
        .doesNotContain("rmf", "fs -");
  }

  @Test
  void pigNamesAPartitionsFolderAsHiveDoes() {
    assertThat(JOB.pig(WHOLE.with(READ, "at=10:30/tag=*").with(WRITTEN, "at='10:30'")))
        .contains("LOAD 'events/at=10%3A30/tag=%2A'", "rmf copies/at=10%3A30;");
    assertThatThrownBy(() -> JOB.pig(WHOLE.with(READ, "ds=1,2")))
        .hasMessageContaining("a comma separates paths");
  }

  @Test
  void missingParameterIsNamed() {
    assertThatThrownBy(() -> JOB.pig(WHOLE.with(Source.MAIN.schema(), "")))
        .isInstanceOf(MissingParameterException.class)
        .hasMessageStartingWith("inputSchema is required");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ds", "ds=", "=1", "ds=1/", "ds=1/DS=2", "ds=1,ds=2"})
  void malformedPartitionIsRefused(String partition) {
    assertThatThrownBy(() -> WHOLE.with(READ, partition))
        .hasMessageContainingAll("inputTablePartitions", partition);
  }

  @Test
  void longCallIsBrokenAndIndentedWhereItStands() {
    String call = Layout.call("f", List.of("a".repeat(40), "%s".repeat(20)));
    assertThat(Layout.fill("SELECT\n  %s\n", call))
        .isEqualTo("SELECT\n  f(\n      " + "a".repeat(40) + ",\n      " + "%s".repeat(20) + ")");
  }
}
