package forage.launcher.engine;

import java.util.List;
import java.util.Map;

/**
 * What a script left besides its tables.
 *
 * @param printed the lines that SELECT, DUMP and the like printed, in the engine's own layout
 * @param counters Forage's counters by name, summed over the script's jobs
 */
public record ScriptResult(List<String> printed, Map<String, Long> counters) {
  /** A counter's value, which is 0 if nothing was counted. */
  public long counter(String name) {
    return counters.getOrDefault(name, 0L);
  }
}
