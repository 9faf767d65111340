package forage.wire;

import java.io.IOException;
import java.io.InputStream;
import java.util.Properties;

/** Reads the settings that a runner gives its engine. */
public final class Settings {
  private static final long SMALL_HEAP_BYTES = 400 << 20;

  private Settings() {}

  /**
   * Returns those for local Hadoop and Tez, then those in {@code engine.properties} beside the
   * runner's class. In a value, {@code @scratch@} stands for the JVM's temporary folder.
   */
  public static Properties of(Class<? extends Runner> runner) throws IOException {
    Properties settings = new Properties();
    try (InputStream shared = Settings.class.getResourceAsStream("hadoop.properties");
        InputStream own = runner.getResourceAsStream("engine.properties")) {
      settings.load(shared);
      settings.load(own);
    }
    // The sort buffer's default is 100 MB in any heap, which leaves a small one no room for rows.
    if (Runtime.getRuntime().maxMemory() < SMALL_HEAP_BYTES) {
      settings.setProperty("mapreduce.task.io.sort.mb", "16");
    }
    String scratch = System.getProperty("java.io.tmpdir");
    settings.replaceAll((name, value) -> value.toString().replace("@scratch@", scratch));
    return settings;
  }
}
