package forage.launcher;

import java.util.List;
import java.util.Map;

/** The jobs of one topic, as the command line and the {@code scripts} folder offer them. */
public interface JobFamily {
  /** The picocli classes of its sub-commands. */
  List<Class<?>> commands();

  /** Its scripts with their parameters left open, by their path below {@code scripts}. */
  Map<String, String> shippedScripts();
}
