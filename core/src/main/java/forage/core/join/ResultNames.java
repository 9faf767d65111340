package forage.core.join;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.options.ColumnSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Names external columns to stand beside the left ones. Names clash in any case, as in Hive. */
public final class ResultNames {
  private static final String SUFFIX = "_ext";

  private ResultNames() {}

  /**
   * The returned columns, less each key column that has its left partner's name. If there are no
   * others the keys stay, to show which rows matched.
   *
   * @param on the left key columns, or none if they are unknown
   */
  public static List<ColumnSpec> withoutSharedKeys(ExternalColumns external, List<String> on) {
    List<ColumnSpec> kept = new ArrayList<>(external.returned());
    for (int i = 0; i < Math.min(on.size(), external.keys().size()); i++) {
      String key = external.keys().get(i).key();
      String partner = on.get(i);
      kept.removeIf(column -> column.key().equals(key) && column.name().equalsIgnoreCase(partner));
    }
    return kept.isEmpty() ? external.returned() : kept;
  }

  /** Adds the suffix to each name that a left column has, as often as it takes to free it. */
  public static List<ColumnSpec> beside(List<String> left, List<ColumnSpec> columns) {
    Set<String> leftNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    leftNames.addAll(left);
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (ColumnSpec column : columns) {
      if (!taken.add(column.name())) {
        throw new ForageException(
            "two external columns are named "
                + quote(column.name())
                + " but for case. In columnsExt, give one another name with AS.");
      }
    }
    taken.addAll(left);
    List<ColumnSpec> renamed = new ArrayList<>();
    for (ColumnSpec column : columns) {
      String name = column.name();
      if (leftNames.contains(name)) {
        do {
          name += SUFFIX;
        } while (!taken.add(name));
      }
      renamed.add(new ColumnSpec(column.key(), column.type().orElse(null), name));
    }
    return renamed;
  }
}
