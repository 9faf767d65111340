package forage.launcher.engine;

import forage.core.ForageException;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Forage's jar for an engine, and the class path of that engine's JVM. */
record EngineFiles(Path forageJar, String classPath) {
  /** The system property in which {@code scripts/forage} names itself. */
  private static final String SCRIPT_PROPERTY = "forage.script";

  static EngineFiles find(EngineKind kind, Path home) throws IOException {
    String script = System.getProperty(SCRIPT_PROPERTY);
    return script == null ? built(kind, home.toAbsolutePath()) : prepared(kind, script);
  }

  /** What Maven left in the source tree. */
  private static EngineFiles built(EngineKind kind, Path home) throws IOException {
    Path libraries = home.resolve("launcher/" + kind.id() + "/target/classpath.txt");
    Path runner = libraries.resolveSibling("forage-runner-" + kind.id() + ".jar");
    for (Path file : List.of(kind.forageJar(home), runner, libraries)) {
      if (!Files.isRegularFile(file)) {
        throw new ForageException(
            file + " is missing. Start through scripts/forage, or run mvn package first.");
      }
    }
    return new EngineFiles(
        kind.forageJar(home), runner + File.pathSeparator + Files.readString(libraries));
  }

  /** Has the script build or fetch the engine if need be. It reports to the user itself. */
  private static EngineFiles prepared(EngineKind kind, String script) throws IOException {
    Process preparation =
        new ProcessBuilder("sh", script, "--prepare-engine", kind.id())
            .redirectError(Redirect.INHERIT)
            .start();
    Thread onSignal = new Thread(() -> stop(preparation));
    Runtime.getRuntime().addShutdownHook(onSignal);
    try (BufferedReader output = preparation.inputReader()) {
      List<String> lines = output.lines().toList();
      if (preparation.onExit().join().exitValue() != 0) {
        throw new ForageException(kind.id() + " could not be prepared.");
      }
      return new EngineFiles(Path.of(lines.get(0)), lines.get(1));
    }
  }

  private static void stop(Process preparation) {
    preparation.toHandle().destroy();
    preparation.onExit().join();
  }
}
