package forage.acceptance.harness;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import forage.launcher.engine.EngineSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.fs.FileUtil;

/** The files of the project under test. */
public final class Project {
  private static final Path HOME = Path.of(System.getProperty(EngineSettings.HOME_PROPERTY));

  /** The last run's files and the engines' logs stay here, to be read after a failure. */
  static final Path WORK = HOME.resolve("acceptance/target/work");

  static {
    FileUtil.fullyDelete(WORK.toFile());
  }

  private Project() {}

  public static Path home() {
    return HOME;
  }

  /** A file of the project, such as {@code scripts/hive/register.hql}. */
  public static Path file(String path) {
    return HOME.resolve(path);
  }

  public static String read(String path) {
    try {
      return Files.readString(file(path));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A file in the folder of real data sets. Without that folder the test is skipped. */
  public static Path shared(String path) {
    String folder = System.getProperty("forage.shared", "");
    assumeTrue(!folder.isEmpty(), "-Dforage.shared=FOLDER names the real data sets.");
    return HOME.resolve(folder).resolve(path);
  }

  /** A new, empty folder. */
  public static Path newFolder(String prefix) {
    try {
      return Files.createTempDirectory(Files.createDirectories(WORK), prefix + "-");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
