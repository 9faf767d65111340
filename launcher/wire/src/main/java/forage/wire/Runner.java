package forage.wire;

import java.io.PrintStream;
import java.util.Map;

/** An embedded engine, as {@link RunnerLoop} drives it. */
public interface Runner {
  /** The system property that names the folder against which relative paths are resolved. */
  String BASE_DIRECTORY = "forage.runner.base";

  /** The system property that names the counter group to report. */
  String COUNTER_GROUP = "forage.runner.counters";

  /** Runs a script, prints its results to {@code out}, and returns its counters. */
  Map<String, Long> run(String script, Map<String, String> parameters, PrintStream out)
      throws Exception;

  /** Uses the wait for the first script to load what it will need. */
  default void warmUp() throws Exception {}
}
