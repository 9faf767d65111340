package forage.acceptance.harness;

import forage.core.script.PigText;
import forage.launcher.stage.StagedTable;
import java.nio.file.Path;

/** The Pig Latin that takes a test's rows in and out. */
public final class PigStatements {
  private PigStatements() {}

  /** Loads a table as a relation. */
  public static String load(String alias, StagedTable table) {
    return "%s = LOAD %s USING %s AS (%s);\n"
        .formatted(alias, PigText.literal(table.location()), table.pigLoader(), table.pigSchema());
  }

  static String store(String alias, Path folder) {
    return "STORE %s INTO %s USING %s;\n"
        .formatted(alias, PigText.literal(folder.toString()), StagedTable.PIG_STORER);
  }
}
