package forage.acceptance.release;

import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.PartFiles;
import forage.acceptance.harness.TestEngine;
import forage.launcher.engine.EngineKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A job on small tables, and what it must write. In Pig the tables are folders of the test's own.
 *
 * @param arguments {@code name=value} with semicolons between them, for a shipped script
 */
record ScriptCase(String arguments, List<CaseTable> tables) {
  /** Keeps these tables and functions apart from those of other tests on the shared Hive. */
  static final String OWN_DATABASE = "CREATE DATABASE IF NOT EXISTS released;\nUSE released;\n";

  private static final Pattern HIVEVAR = Pattern.compile("\\$\\{hivevar:(\\w+)}");
  private static final Pattern ARGUMENT = Pattern.compile("(\\w+)=([^;]*)");

  static ScriptCase of(String arguments, CaseTable... tables) {
    return new ScriptCase(arguments, List.of(tables));
  }

  void checkShipped(TestEngine engine, String script) {
    Map<String, String> parameters = new HashMap<>();
    if (engine.kind() == EngineKind.HIVE) {
      HIVEVAR.matcher(script).results().forEach(name -> parameters.put(name.group(1), ""));
      parameters.keySet().removeIf(name -> name.startsWith("forage"));
      parameters.putAll(Map.of("indexInputKeyColName", "key", "indexInputKeyIdColName", "key_id"));
      parameters.putAll(
          Map.of("kvColName", "key_value", "workDir", engine.path("work").toString()));
    }
    tables.forEach(table -> addParameters(engine, table, parameters));
    ARGUMENT
        .matcher(inOwnFolder(engine, arguments))
        .results()
        .forEach(argument -> parameters.put(argument.group(1), argument.group(2)));
    check(engine, script, parameters, true);
  }

  void checkPrinted(TestEngine engine, String script) {
    check(engine, inOwnFolder(engine, script), Map.of(), false);
  }

  private void check(
      TestEngine engine, String script, Map<String, String> parameters, boolean needsOutputs) {
    StringBuilder hiveTables = new StringBuilder(OWN_DATABASE);
    for (CaseTable table : tables) {
      hiveTables.append("DROP TABLE IF EXISTS " + table.name() + ";\n");
      if (!table.isOutput()) {
        List<String> lines = engine.pick(table.pigLines(), table.tabbedLines());
        engine.file(table.folder() + "/part-0", String.join("\n", lines) + "\n");
        hiveTables.append(hiveInput(engine, table));
      } else if (needsOutputs) {
        hiveTables.append("CREATE TABLE " + hiveDeclaration(table) + ";\n");
      }
    }
    engine.run(engine.pick(script, hiveTables + script), parameters);

    assertThat(tables)
        .filteredOn(CaseTable::isOutput)
        .isNotEmpty()
        .allSatisfy(
            table ->
                assertThat(written(engine, table))
                    .containsExactlyInAnyOrderElementsOf(
                        engine.pick(table.pigLines(), table.tabbedLines())));
  }

  private static void addParameters(TestEngine engine, CaseTable table, Map<String, String> into) {
    String role = table.role();
    into.put(role + "TableName", engine.pick(engine.path(table.name()).toString(), table.name()));
    if (!role.endsWith("Keys")) { // The scripts' own schema of a keys table is under test.
      into.put(role + "Schema", table.eachColumn(c -> c.name() + ":" + c.type().pigName()));
    }
    if (table.isPartitioned()) {
      String partition = table.isOutput() ? "TablePartition" : "TablePartitions";
      into.put(role + partition, engine.pick("ds=1", "ds='1'"));
    }
  }

  private static String inOwnFolder(TestEngine engine, String text) {
    return text.replace("/FOLDER", engine.path("").toString());
  }

  private static String hiveInput(TestEngine engine, CaseTable table) {
    String partition = "ALTER TABLE " + table.name() + " ADD PARTITION (ds='1');\n";
    return "CREATE EXTERNAL TABLE %s ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\t' LOCATION '%s';\n"
            .formatted(hiveDeclaration(table), engine.path(table.name()))
        + (table.isPartitioned() ? partition : "");
  }

  private static String hiveDeclaration(CaseTable table) {
    return "%s (%s)%s"
        .formatted(
            table.name(),
            table.eachColumn(column -> "`" + column.name() + "` " + column.type()),
            table.isPartitioned() ? " PARTITIONED BY (ds string)" : "");
  }

  private static List<String> written(TestEngine engine, CaseTable table) {
    if (engine.kind() == EngineKind.PIG) {
      return PartFiles.lines(engine.path(table.folder()));
    }
    String query =
        "SET hive.fetch.task.conversion=more;\nSELECT %s FROM released.%s%s;"
            .formatted(
                table.eachColumn(column -> "`" + column.name() + "`"),
                table.name(),
                table.isPartitioned() ? " WHERE ds = '1'" : "");
    return engine.run(query).printed().stream().map(line -> line.replace("NULL", "")).toList();
  }
}
