package forage.launcher.join;

import forage.launcher.JobFamily;
import java.util.List;
import java.util.Map;

/** The job that joins an external table. */
public final class JoinJobs implements JobFamily {
  @Override
  public List<Class<?>> commands() {
    return List.of(JoinCommand.class);
  }

  @Override
  public Map<String, String> shippedScripts() {
    return new JoinScripts().shipped("join_external");
  }
}
