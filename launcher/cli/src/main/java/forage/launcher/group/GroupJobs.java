package forage.launcher.group;

import forage.launcher.JobFamily;
import java.util.List;
import java.util.Map;

/** The jobs for cogroup. */
public final class GroupJobs implements JobFamily {
  @Override
  public List<Class<?>> commands() {
    return List.of(CogroupCommand.class);
  }

  /** There are none: a script has a branch for each input and a column for each mapping. */
  @Override
  public Map<String, String> shippedScripts() {
    return Map.of();
  }
}
