package forage.launcher.engine;

import java.nio.file.Path;
import java.util.Locale;

/** The engines that the launcher embeds. */
public enum EngineKind {
  PIG,
  HIVE;

  /** The name in flags, folders and jars: {@code pig} or {@code hive}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Forage's jar for this engine, in a built project. */
  public Path forageJar(Path home) {
    return home.resolve(id() + "-udfs/target/forage-" + id() + ".jar");
  }
}
