package forage.acceptance.harness;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import forage.launcher.engine.Engine;
import forage.launcher.engine.EngineKind;
import forage.launcher.engine.EngineSettings;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** One engine of each kind, started on first use. They end with this JVM. */
public final class SharedEngines {
  private static final Map<EngineKind, Engine> RUNNING = new EnumMap<>(EngineKind.class);

  private SharedEngines() {}

  /** Skips the test if this run leaves the engine out. */
  public static synchronized Engine get(EngineKind kind) {
    assumeTrue(isChosen(kind), () -> "-Dforage.engine leaves out " + kind.id() + ".");
    return RUNNING.computeIfAbsent(kind, absent -> Engine.start(kind, settings(kind)));
  }

  /** The shared engines' settings, for a test that must start an engine of its own. */
  public static EngineSettings settings(EngineKind kind) {
    Path log = Project.WORK.resolve(kind.id() + ".log");
    return EngineSettings.of(Project.home(), Project.newFolder("engine"), log)
        .withBase(Project.home())
        .withJvmOptions(EngineSettings.QUICK_START);
  }

  static boolean isChosen(EngineKind kind) {
    String chosen = System.getProperty("forage.engine", "");
    return chosen.isEmpty() || kind == EngineKind.valueOf(chosen.toUpperCase(Locale.ROOT));
  }
}
