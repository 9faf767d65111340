package forage.launcher;

import forage.launcher.flex.FlexJobs;
import forage.launcher.group.GroupJobs;
import forage.launcher.join.JoinJobs;
import forage.launcher.sparse.SparseJobs;
import java.util.List;
import java.util.Map;

/** The jobs of one topic, as the command line and the {@code scripts} folder offer them. */
public interface JobFamily {
  /** Every family, in the order in which the help lists them. */
  static List<JobFamily> all() {
    return List.of(new SparseJobs(), new FlexJobs(), new JoinJobs(), new GroupJobs());
  }

  /** The picocli classes of its sub-commands. */
  List<Class<?>> commands();

  /** Its scripts with their parameters left open, by their path below {@code scripts}. */
  Map<String, String> shippedScripts();
}
