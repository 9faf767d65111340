package forage.launcher.engine;

import java.nio.file.Path;
import java.util.List;

/**
 * How to start an engine.
 *
 * @param home the built project
 * @param scratch an existing folder, in which the engine makes a folder of its own and removes it
 * @param log the file that the engine's log is appended to
 * @param base the folder against which scripts' relative paths are resolved
 * @param heapMb the heap of the engine's JVM, which its tasks share. They run one at a time, since
 *     both engines keep a task's state in static fields
 * @param jvmOptions more options for the engine's JVM, which win over the launcher's own
 */
public record EngineSettings(
    Path home, Path scratch, Path log, Path base, int heapMb, List<String> jvmOptions) {
  public static final int DEFAULT_HEAP_MB = 2048;

  /** The system property in which {@code scripts/forage} names the project's folder. */
  public static final String HOME_PROPERTY = "forage.home";

  /** A JVM option that starts an engine sooner and runs it slower, which suits small inputs. */
  public static final String QUICK_START = "-XX:TieredStopAtLevel=1";

  /** Settings with the current folder as base and the default heap. */
  public static EngineSettings of(Path home, Path scratch, Path log) {
    return new EngineSettings(home, scratch, log, Path.of(""), DEFAULT_HEAP_MB, List.of());
  }

  public EngineSettings withBase(Path base) {
    return new EngineSettings(home, scratch, log, base, heapMb, jvmOptions);
  }

  public EngineSettings withHeapMb(int heapMb) {
    return new EngineSettings(home, scratch, log, base, heapMb, jvmOptions);
  }

  public EngineSettings withJvmOptions(String... options) {
    return new EngineSettings(home, scratch, log, base, heapMb, List.of(options));
  }
}
