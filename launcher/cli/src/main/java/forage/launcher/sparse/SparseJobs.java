package forage.launcher.sparse;

import forage.launcher.JobFamily;
import java.util.List;
import java.util.Map;

/** The jobs for sparse rows. */
public final class SparseJobs implements JobFamily {
  @Override
  public List<Class<?>> commands() {
    return List.of();
  }

  @Override
  public Map<String, String> shippedScripts() {
    return Map.of();
  }
}
