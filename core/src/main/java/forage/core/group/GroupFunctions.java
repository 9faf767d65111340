package forage.core.group;

import forage.core.function.Definition;
import java.util.Arrays;
import java.util.List;

/** The functions for cogroup. */
public final class GroupFunctions {
  private GroupFunctions() {}

  public static List<Definition<?>> all() {
    return Arrays.asList();
  }
}
