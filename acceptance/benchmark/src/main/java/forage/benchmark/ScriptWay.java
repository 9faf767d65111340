package forage.benchmark;

import forage.launcher.engine.EngineKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A script for a warm engine, over the tables of {@code data}. */
record ScriptWay(
    String name,
    EngineKind engine,
    int heapMb,
    Data data,
    String script,
    Map<String, String> parameters,
    int cells)
    implements Way {
  private static final int HEAP_MB = 1024;
  private static final Pattern HIVEVAR = Pattern.compile("\\$\\{hivevar:(\\w+)}");

  /** Takes a script's file, and its parameters as name=value. */
  static ScriptWay of(String name, Data data, Path file, String... parameters) throws IOException {
    String script = Files.readString(file);
    Map<String, String> values = new HashMap<>();
    HIVEVAR.matcher(script).results().forEach(variable -> values.put(variable.group(1), ""));
    values.remove("forageJar");
    Stream.of(parameters)
        .map(text -> text.split("=", 2))
        .forEach(pair -> values.put(pair[0], pair[1]));
    EngineKind engine = file.toString().endsWith(".pig") ? EngineKind.PIG : EngineKind.HIVE;
    return new ScriptWay(name, engine, HEAP_MB, data, script, values, Integer.MAX_VALUE);
  }

  ScriptWay named(String other) {
    return new ScriptWay(other, engine, heapMb, data, script, parameters, cells);
  }

  ScriptWay inHeap(int megabytes) {
    return new ScriptWay(name, engine, megabytes, data, script, parameters, cells);
  }

  ScriptWay comparing(int firstCells) {
    return new ScriptWay(name, engine, heapMb, data, script, parameters, firstCells);
  }
}
