package forage.core.join;

import forage.core.function.Definition;
import java.util.Arrays;
import java.util.List;

/** The functions for external tables. */
public final class JoinFunctions {
  private JoinFunctions() {}

  public static List<Definition<?>> all() {
    return Arrays.asList();
  }
}
