package forage.benchmark;

import forage.launcher.engine.EngineKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One script that does a job.
 *
 * @param cells how many of each output row's first cells must equal those of the job's first way
 */
record Way(
    String name,
    EngineKind engine,
    int heapMb,
    String script,
    Map<String, String> parameters,
    int cells) {
  private static final int HEAP_MB = 1024;
  private static final Pattern HIVEVAR = Pattern.compile("\\$\\{hivevar:(\\w+)}");

  /** Takes a script's file, and its parameters as name=value. */
  static Way of(String name, Path file, String... parameters) throws IOException {
    String script = Files.readString(file);
    Map<String, String> values = new HashMap<>();
    HIVEVAR.matcher(script).results().forEach(variable -> values.put(variable.group(1), ""));
    values.remove("forageJar");
    Stream.of(parameters)
        .map(text -> text.split("=", 2))
        .forEach(pair -> values.put(pair[0], pair[1]));
    EngineKind engine = file.toString().endsWith(".pig") ? EngineKind.PIG : EngineKind.HIVE;
    return new Way(name, engine, HEAP_MB, script, values, Integer.MAX_VALUE);
  }

  Way inHeap(int megabytes) {
    return new Way(name, engine, megabytes, script, parameters, cells);
  }

  Way comparing(int firstCells) {
    return new Way(name, engine, heapMb, script, parameters, firstCells);
  }
}
