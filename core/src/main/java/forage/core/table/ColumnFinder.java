package forage.core.table;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import java.util.List;
import java.util.stream.Collectors;

/** Finds a column by the name that a call gives it. */
public final class ColumnFinder {
  private static final int MOST_LISTED = 40;

  private ColumnFinder() {}

  /** Whether two names are the same but for case and outer spaces. */
  static boolean alike(String one, String other) {
    return one.trim().equalsIgnoreCase(other.trim());
  }

  static boolean has(List<String> names, String name) {
    return names.stream().anyMatch(candidate -> alike(candidate, name));
  }

  /**
   * The place of the column with exactly this name, or else of the one whose name is alike.
   *
   * @param source what has these columns, for messages
   */
  public static int indexOf(List<String> names, String name, Object source) {
    boolean exact = names.contains(name);
    int found = -1;
    for (int i = 0; i < names.size(); i++) {
      if (exact ? names.get(i).equals(name) : alike(names.get(i), name)) {
        if (found >= 0) {
          throw new ForageException(
              source
                  + " has two columns named "
                  + quote(name)
                  + ": number "
                  + (found + 1)
                  + " and number "
                  + (i + 1)
                  + ". Rename one, or pass over a header with skipLines and name every column in"
                  + " schema.");
        }
        found = i;
      }
    }
    if (found < 0) {
      throw missing(names, name, source);
    }
    return found;
  }

  static ForageException missing(List<String> names, String name, Object source) {
    String listed =
        names.stream()
            .limit(MOST_LISTED)
            .map(ForageException::quote)
            .collect(Collectors.joining(", "));
    String more =
        names.size() > MOST_LISTED ? " and " + (names.size() - MOST_LISTED) + " more" : "";
    return new ForageException(
        source
            + " has no column "
            + quote(name)
            + (names.isEmpty() ? ", nor any other." : ". Its columns are " + listed + more + "."));
  }
}
