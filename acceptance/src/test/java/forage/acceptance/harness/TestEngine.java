package forage.acceptance.harness;

import static org.junit.jupiter.api.Assertions.assertThrows;

import forage.core.value.Column;
import forage.launcher.engine.EngineKind;
import forage.launcher.engine.ScriptException;
import forage.launcher.engine.ScriptResult;
import forage.launcher.stage.StagedTable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One test's tables and files on a shared engine. Every query runs as a launched job.
 *
 * <pre>
 * engine.table("t", "k:string, n:bigint", List.of(row("a", 1L), row("a", 2L)), 2);
 * engine.query(
 *     "out = FOREACH (GROUP t BY k) GENERATE group, SUM(t.n);",
 *     "SELECT k, sum(n) FROM t GROUP BY k").rows();
 * </pre>
 */
public final class TestEngine {
  private static final String PIG_TASK_PER_FILE = "SET pig.noSplitCombination true;\n";
  private static final String HIVE_TASK_PER_FILE =
      """
      SET tez.grouping.min-size=1;
      SET tez.grouping.max-size=1;
      SET mapreduce.input.fileinputformat.split.minsize=1000000000;
      """;

  /** Strict checks and compressed output, as many clusters have them. */
  public static final String HIVE_CAREFUL_SITE =
      """
      SET hive.mapred.mode=strict;
      SET hive.exec.compress.output=true;
      SET mapreduce.output.fileoutputformat.compress.codec=org.apache.hadoop.io.compress.BZip2Codec;
      """;

  private final EngineKind kind;
  private final Path folder;
  private final Map<String, StagedTable> tables = new LinkedHashMap<>();
  private boolean split;
  private int folders;

  private TestEngine(EngineKind kind) {
    this.kind = kind;
    this.folder = Project.newFolder(kind.id());
  }

  public static TestEngine of(EngineKind kind) {
    return new TestEngine(kind);
  }

  /** One for each engine of this run, for the arguments of a parameterized test. */
  public static Stream<TestEngine> each() {
    return Stream.of(EngineKind.values()).filter(SharedEngines::isChosen).map(TestEngine::of);
  }

  public EngineKind kind() {
    return kind;
  }

  /** The one of the two that belongs to this engine. */
  public <T> T pick(T forPig, T forHive) {
    return kind == EngineKind.PIG ? forPig : forHive;
  }

  /** A path in this test's own folder. */
  public Path path(String name) {
    return folder.resolve(name);
  }

  /** Writes a file in this test's own folder. */
  public Path file(String name, String text) {
    try {
      Files.createDirectories(path(name).getParent());
      return Files.writeString(path(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Makes a table, or in Pig a relation, for later scripts. See {@link TestRows#columns}. */
  public StagedTable table(
      String name, String columns, List<? extends List<? extends @Nullable Object>> rows) {
    return table(name, columns, rows, 1);
  }

  /** Deals the rows in turn to several files, each of which gets a map task of its own. */
  public StagedTable table(
      String name,
      String columns,
      List<? extends List<? extends @Nullable Object>> rows,
      int splits) {
    return table(name, TestRows.columns(columns), rows, splits);
  }

  public StagedTable table(
      String name,
      List<Column> columns,
      List<? extends List<? extends @Nullable Object>> rows,
      int splits) {
    StagedTable table = new StagedTable(newPath(name), columns).write(rows, splits);
    tables.put(name, table);
    split |= splits > 1;
    return table;
  }

  /**
   * Runs this engine's one of two scripts.
   *
   * @param pigLatin statements that define the relation {@code out}
   * @param hiveQl statements of which the last is a SELECT
   */
  public QueryResult query(String pigLatin, String hiveQl) {
    return query(pick(pigLatin, hiveQl));
  }

  /** As {@link #query(String, String)}, given only this engine's script. */
  public QueryResult query(String script) {
    Path out = newPath("out");
    String storing =
        switch (kind) {
          case PIG -> script + "\n" + PigStatements.store("out", out);
          case HIVE -> HiveQuery.storing(script, out);
        };
    return new QueryResult(out, run(storing));
  }

  /** The message, as the launcher would show it, of a query that must fail. */
  public String error(String pigLatin, String hiveQl) {
    return error(pick(pigLatin, hiveQl));
  }

  public String error(String script) {
    SharedEngines.get(kind); // A skipped test must not pass for a wrong exception.
    return assertThrows(ScriptException.class, () -> query(script)).getMessage();
  }

  /** Runs a script as it is, after the statements that declare this test's tables. */
  public ScriptResult run(String script) {
    return run(script, Map.of());
  }

  public ScriptResult run(String script, Map<String, String> parameters) {
    StringBuilder all = new StringBuilder(split ? pick(PIG_TASK_PER_FILE, HIVE_TASK_PER_FILE) : "");
    tables.forEach(
        (name, table) -> all.append(pick(PigStatements.load(name, table), table.hiveDdl(name))));
    return SharedEngines.get(kind).run(all + script, parameters);
  }

  /**
   * Runs {@code scripts/pig/NAME.pig} or {@code scripts/hive/NAME.hql}. A parameter that a Hive
   * script's header says may be empty is so, unless given. Hive runs it as a careful site would.
   */
  public ScriptResult runShipped(String name, Map<String, String> parameters) {
    String script = Project.read(pick("scripts/pig/%s.pig", "scripts/hive/%s.hql").formatted(name));
    Map<String, String> all = new HashMap<>(parameters);
    script
        .lines()
        .dropWhile(line -> !line.startsWith("-- May be empty"))
        .takeWhile(line -> line.startsWith("--"))
        .filter(line -> line.matches("-- {3}\\w.*"))
        .forEach(line -> all.putIfAbsent(line.split(" +", -1)[1], ""));
    return run(pick("", HIVE_CAREFUL_SITE) + script, all);
  }

  /** Calls a job's command with {@code --engine} added. See {@link Outcome#forage}. */
  public Outcome forage(Object... arguments) {
    return Outcome.forage(
        Stream.concat(Stream.of(arguments), Stream.of("--engine", kind.id())).toArray());
  }

  private Path newPath(String name) {
    return path(name + "-" + ++folders);
  }

  @Override
  public String toString() {
    return kind.id();
  }
}
