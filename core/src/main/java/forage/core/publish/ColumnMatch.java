package forage.core.publish;

import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Puts a result's columns into a table that exists, by their names, ignoring case. */
public final class ColumnMatch {
  private ColumnMatch() {}

  /**
   * For each of the table's columns, the position of the result's column that fills it, or -1.
   *
   * @param mayRename whether the table may have names of its own. It then takes the result by
   *     position, provided that it is as wide and has none of the result's names in another place
   */
  public static int[] sources(List<String> result, List<String> table, boolean mayRename) {
    Map<String, Integer> made = new HashMap<>();
    for (int i = 0; i < result.size(); i++) {
      made.putIfAbsent(folded(result.get(i)), i);
    }
    int[] byName = table.stream().mapToInt(name -> made.getOrDefault(folded(name), -1)).toArray();
    boolean inPlace =
        table.size() == result.size()
            && IntStream.range(0, byName.length).allMatch(i -> byName[i] == i || byName[i] < 0);
    return mayRename && inPlace ? IntStream.range(0, table.size()).toArray() : byName;
  }

  /** The positions of the result's columns that {@link #sources} left without a place. */
  public static int[] unplaced(int[] sources, int columns) {
    Set<Integer> placed = Arrays.stream(sources).boxed().collect(toSet());
    return IntStream.range(0, columns).filter(column -> !placed.contains(column)).toArray();
  }

  private static String folded(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
