package forage.jobs.group;

import forage.core.script.HiveText;
import forage.core.script.PigText;
import java.util.Set;
import java.util.TreeSet;

/** Hands out distinct names that are legal in both languages. */
final class Aliases {
  private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  /** The wanted name, which starts with a letter, or the nearest one that is free. */
  String claim(String wanted) {
    String alias = wanted.replaceAll("\\W", "_");
    while (PigText.isReserved(alias) || HiveText.isReserved(alias) || !taken.add(alias)) {
      alias += "_";
    }
    return alias;
  }
}
