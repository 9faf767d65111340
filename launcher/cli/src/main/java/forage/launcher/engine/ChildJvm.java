package forage.launcher.engine;

import forage.core.function.Counter;
import forage.wire.Runner;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command that starts an engine's JVM. */
final class ChildJvm {
  /** The packages of the JDK whose fields Hive's own plans and functions reach by reflection. */
  private static final List<String> HIVE_OPENS =
      List.of(
          "java.io",
          "java.lang",
          "java.lang.reflect",
          "java.net",
          "java.nio",
          "java.text",
          "java.time",
          "java.util",
          "java.util.concurrent",
          "java.util.concurrent.atomic",
          "java.util.regex");

  private ChildJvm() {}

  /** Starts the JVM with everything that it writes, but for its log, under {@code folder}. */
  static Process start(EngineKind kind, EngineSettings settings, String classPath, Path folder)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options(settings, Files.createDirectory(folder.resolve("tmp"))));
    if (kind == EngineKind.HIVE) {
      HIVE_OPENS.forEach(name -> command.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
    }
    command.addAll(settings.jvmOptions());
    command.add(
        switch (kind) {
          case PIG -> "forage.runner.pig.PigScriptRunner";
          case HIVE -> "forage.runner.hive.HiveScriptRunner";
        });

    // Local Tez links a job's files into the working directory and deletes them by name afterwards,
    // so nothing else may lie there.
    ProcessBuilder child =
        new ProcessBuilder(command)
            .directory(Files.createDirectory(folder.resolve("work")).toFile())
            .redirectError(Redirect.appendTo(settings.log().toFile()));
    // A cluster's settings in the caller's shell must not reach an engine that runs locally.
    child.environment().keySet().removeIf(name -> name.matches("(HADOOP|HIVE|PIG|TEZ|YARN)_.*"));
    child.environment().put("CLASSPATH", classPath);
    return child.start();
  }

  private static List<String> options(EngineSettings settings, Path temp) {
    return List.of(
        "-Xmx" + settings.heapMb() + "m",
        "-Xms" + Math.min(settings.heapMb(), 512) + "m",
        "-XX:+UseParallelGC",
        "-XX:MetaspaceSize=256m",
        "-XX:-UsePerfData",
        // Standard output carries messages, so the JVM's own remarks go to the log.
        "-XX:+DisplayVMOutputToStderr",
        "-Xlog:disable",
        "-Xlog:all=warning:stderr",
        "-Djava.io.tmpdir=" + temp,
        "-Dfile.encoding=UTF-8",
        "-Duser.timezone=UTC",
        "-Duser.language=en",
        "-Duser.country=US",
        "-D" + Runner.BASE_DIRECTORY + "=" + settings.base().toAbsolutePath(),
        "-D" + Runner.COUNTER_GROUP + "=" + Counter.GROUP);
  }
}
