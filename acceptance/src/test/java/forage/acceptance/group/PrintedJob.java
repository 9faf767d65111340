package forage.acceptance.group;

import forage.acceptance.harness.QueryResult;
import forage.acceptance.harness.TestEngine;
import forage.launcher.engine.EngineKind;
import forage.launcher.stage.StagedTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The script that {@code cogroup --print-script} gives for a test's tables. */
final class PrintedJob {
  private final TestEngine engine;
  private final List<String> flags = new ArrayList<>(List.of("cogroup", "--print-script"));
  private int runs;

  PrintedJob(TestEngine engine) {
    this.engine = engine;
  }

  /** Adds an input. Its types stay hidden from the launcher, so that the engine must check them. */
  PrintedJob input(String name, String columns, List<List<@Nullable Object>> rows, int splits) {
    StagedTable table = engine.table(name, columns, rows, splits);
    if (engine.kind() == EngineKind.PIG) {
      String loader = name + "=" + table.pigLoader() + " AS (" + table.pigSchema() + ")";
      return flags("--input", name + "=" + table.location(), "--loader", loader);
    }
    String names = columns.replaceAll(":\\w+(\\(.*?\\)|<.*?>)?", "");
    return flags("--input", name + "=" + name, "--schema", name + "=" + names);
  }

  /** An input of one row, whose types the script is told. */
  PrintedJob declared(String name, String columns, List<@Nullable Object> row) {
    return declared(name, columns, columns, List.of(row));
  }

  /** An input whose types the script is told, rightly or not. */
  PrintedJob declared(String name, String columns, String told, List<List<@Nullable Object>> rows) {
    StagedTable table = engine.table(name, columns, rows, Math.min(2, rows.size()));
    if (engine.kind() == EngineKind.PIG) {
      flags("--loader", name + "=" + table.pigLoader());
    }
    String source = engine.pick(table.location(), name);
    return flags("--input", name + "=" + source, "--schema", name + "=" + told);
  }

  PrintedJob flags(String... more) {
    flags.addAll(List.of(more));
    return this;
  }

  /** Runs the script after some settings, with further flags for this run alone. */
  QueryResult run(String settings, String... more) {
    String name = "cogrouped_" + ++runs;
    Path folder = engine.path(name);
    List<String> output =
        engine.pick(
            List.of("--output", folder.toString(), "--storer", StagedTable.PIG_STORER),
            List.of("--output", name, "--create-tables=false"));
    String script =
        engine
            .forage(Stream.of(flags, output, List.of(more)).flatMap(List::stream).toArray())
            .succeeded()
            .out();
    // A folder takes any columns, where a table would convert them and so hide a wrong type.
    String intoFolder = "INSERT OVERWRITE DIRECTORY '" + folder + "' " + StagedTable.HIVE_FORMAT;
    String unmatched =
        script.replaceFirst("(?s)SELECT forage_by_name\\(.*? made\\.\\*\\)", "SELECT made.*");
    return new QueryResult(
        folder,
        engine.run(
            settings + "\n" + unmatched.replace("INSERT OVERWRITE TABLE " + name, intoFolder)));
  }
}
