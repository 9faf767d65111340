package forage.acceptance.harness;

import forage.launcher.engine.ScriptResult;
import forage.launcher.stage.StagedTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows that a query stored in a folder, and what its script counted. */
public record QueryResult(Path folder, ScriptResult script) {
  /** The rows with the engine's own types. In Pig each element of a bag is a tuple. */
  public List<List<@Nullable Object>> rows() {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    StagedTable.forEachStoredRow(folder, rows::add);
    return rows;
  }

  /**
   * The rows held to {@link TestRows#columns}, which makes both engines' alike: a bag of single
   * values becomes a flat list, and Pig's datetime a date where one is named.
   */
  public List<List<@Nullable Object>> rows(String columns) {
    return new StagedTable(folder, TestRows.columns(columns)).rows();
  }

  /** One of Forage's counters, which is 0 if nothing was counted. */
  public long counter(String name) {
    return script.counter(name);
  }
}
