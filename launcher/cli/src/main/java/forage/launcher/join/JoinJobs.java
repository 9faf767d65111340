package forage.launcher.join;

import forage.launcher.JobFamily;
import java.util.List;
import java.util.Map;

/** The jobs for external tables. */
public final class JoinJobs implements JobFamily {
  @Override
  public List<Class<?>> commands() {
    return List.of();
  }

  @Override
  public Map<String, String> shippedScripts() {
    return Map.of();
  }
}
