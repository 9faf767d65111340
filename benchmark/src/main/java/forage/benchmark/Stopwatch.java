package forage.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import forage.launcher.engine.Engine;
import forage.launcher.engine.EngineKind;
import forage.launcher.engine.EngineSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Runs ways in warm engines, one engine at a time. */
final class Stopwatch implements AutoCloseable {
  private static final Pattern AFTER_COLLECTION = Pattern.compile("->(\\d+)M");

  /**
   * @param heapMb the most heap in use after a collection
   * @param digest of the output's rows, in any order
   */
  record Lap(double seconds, int heapMb, long digest) {}

  private final Path home;
  private final Path work;
  private final Way tables;
  private @Nullable Engine engine;
  private int heapMb;

  Stopwatch(Path home, Path work, Way tables) {
    this.home = home;
    this.work = work;
    this.tables = tables;
  }

  Lap time(Way way) throws IOException {
    Engine running = engineFor(way);
    FileUtils.deleteDirectory(work.resolve("out").toFile());
    int collections = Files.readString(work.resolve("gc.log")).length();
    long start = System.nanoTime();
    running.run(way.script(), way.parameters());
    double seconds = (System.nanoTime() - start) / 1e9;
    int peak =
        AFTER_COLLECTION
            .matcher(Files.readString(work.resolve("gc.log")).substring(collections))
            .results()
            .mapToInt(size -> Integer.parseInt(size.group(1)))
            .max()
            .orElse(0);
    return new Lap(seconds, peak, digest(way.cells()));
  }

  private Engine engineFor(Way way) throws IOException {
    if (engine != null && engine.kind() == way.engine() && heapMb == way.heapMb()) {
      return engine;
    }
    close();
    heapMb = way.heapMb();
    EngineSettings settings =
        EngineSettings.of(
                home, Files.createTempDirectory(work, "engine"), work.resolve("engine.log"))
            .withHeapMb(heapMb)
            .withJvmOptions("-Xlog:gc:file=" + work.resolve("gc.log") + "::filecount=0");
    Engine started = Engine.start(way.engine(), settings);
    engine = started;
    // A first small job loads the engine's classes, which is no part of any way.
    if (way.engine() == EngineKind.HIVE) {
      started.run(
          tables.script() + "SELECT count(*) FROM word_ids GROUP BY key_id;", tables.parameters());
    } else {
      Path line = Files.writeString(work.resolve("line"), "warm\n");
      started.run("line = LOAD '$line'; DUMP line;", Map.of("line", line.toString()));
    }
    return started;
  }

  private long digest(int cells) throws IOException {
    long digest = 0;
    try (Stream<Path> files = Files.walk(work.resolve("out"))) {
      for (Path part :
          files.filter(file -> file.getFileName().toString().matches("(part|0).*")).toList()) {
        try (Stream<String> lines = Files.lines(part)) {
          digest += lines.mapToLong(line -> hash(line, cells)).sum();
        }
      }
    }
    return digest;
  }

  private static long hash(String line, int cells) {
    String kept =
        Stream.of(line.split("[\t\u0001]", -1)).limit(cells).collect(Collectors.joining("\t"));
    return UUID.nameUUIDFromBytes(kept.getBytes(UTF_8)).getLeastSignificantBits();
  }

  @Override
  public void close() {
    if (engine != null) {
      engine.close();
      engine = null;
    }
  }
}
