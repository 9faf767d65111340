package forage.launcher.flex;

import forage.launcher.JobFamily;
import java.util.List;
import java.util.Map;

/** The jobs for semi-structured records. */
public final class FlexJobs implements JobFamily {
  @Override
  public List<Class<?>> commands() {
    return List.of();
  }

  @Override
  public Map<String, String> shippedScripts() {
    return Map.of();
  }
}
