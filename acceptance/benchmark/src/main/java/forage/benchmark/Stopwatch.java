package forage.benchmark;

import forage.launcher.engine.Engine;
import forage.launcher.engine.EngineKind;
import forage.launcher.engine.EngineSettings;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Times ways. Scripts run in warm engines, one engine at a time. */
final class Stopwatch implements AutoCloseable {
  private static final Pattern AFTER_COLLECTION = Pattern.compile("->(\\d+)M");

  /**
   * @param heapMb the most heap in use after a collection, or 0 if that is not known
   */
  record Lap(double seconds, int heapMb) {}

  private final Ways ways;
  private final List<String> jvmOptions;
  private final Path collections;
  private @Nullable Engine engine;
  private @Nullable ScriptWay last;

  Stopwatch(Ways ways, List<String> engineOptions) {
    this.ways = ways;
    this.collections = ways.work().resolve("gc.log");
    this.jvmOptions = new ArrayList<>(engineOptions);
    jvmOptions.add("-Xlog:gc:file=" + collections + "::filecount=0");
  }

  Lap time(Way way) throws IOException, InterruptedException {
    return way instanceof ScriptWay script ? time(script) : time((LauncherWay) way);
  }

  private Lap time(ScriptWay way) throws IOException {
    Engine running = engineFor(way);
    FileUtils.deleteDirectory(ways.out().toFile());
    int logged = Files.readString(collections).length();
    long start = System.nanoTime();
    running.run(way.script(), way.parameters());
    double seconds = (System.nanoTime() - start) / 1e9;
    int peak =
        AFTER_COLLECTION
            .matcher(Files.readString(collections).substring(logged))
            .results()
            .mapToInt(size -> Integer.parseInt(size.group(1)))
            .max()
            .orElse(0);
    return new Lap(seconds, peak);
  }

  private Lap time(LauncherWay way) throws IOException, InterruptedException {
    FileUtils.deleteDirectory(ways.out().toFile());
    Files.createDirectory(ways.out());
    ProcessBuilder call = new ProcessBuilder(ways.home().resolve("scripts/forage").toString());
    call.command().addAll(way.arguments());
    long start = System.nanoTime();
    if (call.inheritIO().redirectOutput(Redirect.DISCARD).start().waitFor() != 0) {
      throw new IOException("the launcher failed.");
    }
    return new Lap((System.nanoTime() - start) / 1e9, 0);
  }

  private Engine engineFor(ScriptWay way) throws IOException {
    ScriptWay before = last;
    last = way;
    if (engine == null
        || before == null
        || before.engine() != way.engine()
        || before.heapMb() != way.heapMb()) {
      close();
      engine = start(way);
      before = null;
    }
    // A first small job loads the engine's classes, which is no part of any way.
    if (way.engine() == EngineKind.HIVE && (before == null || !before.data().equals(way.data()))) {
      ScriptWay tables = ways.over(way.data()).own("tables", "tables.hql");
      engine.run(tables.script(), tables.parameters());
    } else if (before == null) {
      Path line = Files.writeString(ways.work().resolve("line"), "warm\n");
      engine.run("line = LOAD '$line'; DUMP line;", Map.of("line", line.toString()));
    }
    return engine;
  }

  private Engine start(ScriptWay way) throws IOException {
    Path scratch = Files.createTempDirectory(ways.work(), "engine");
    return Engine.start(
        way.engine(),
        EngineSettings.of(ways.home(), scratch, ways.work().resolve("engine.log"))
            .withHeapMb(way.heapMb())
            .withJvmOptions(jvmOptions.toArray(String[]::new)));
  }

  @Override
  public void close() {
    if (engine != null) {
      engine.close();
      engine = null;
    }
  }
}
