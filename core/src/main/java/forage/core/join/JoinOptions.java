package forage.core.join;

import forage.core.options.ColumnList;
import forage.core.options.ColumnSpec;
import forage.core.options.Option;
import forage.core.table.TableOptions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The options of a join. */
public final class JoinOptions {
  /** What becomes of a row that matches nothing. */
  public enum How {
    LEFT,
    INNER
  }

  /** Where the table is held. Hadoop has no device memory, so NVTabular's device is the heap. */
  public enum Cache {
    HOST,
    DISK,
    DEVICE
  }

  public static final Option<List<ColumnSpec>> ON_EXT =
      ColumnList.option(
          "onExt",
          "The external table's key columns, in the key's order. A job defaults it to on.");

  public static final Option<How> HOW =
      Option.choice("how", How.LEFT, "A row with no match gets nulls, or is left out.");

  public static final Option<List<ColumnSpec>> COLUMNS_EXT =
      ColumnList.option(
          "columnsExt",
          "The external columns to return, by default all. Those of text files are strings unless"
              + " typed here.");

  public static final Option<Boolean> DROP_DUPLICATES_EXT =
      Option.flag(
          "dropDuplicatesExt",
          false,
          "Of external rows equal in the key and in all of columnsExt, only the first is kept.");

  public static final Option<Boolean> MATCH_NULLS =
      Option.flag("matchNulls", false, "A null in the key matches a null, as in NVTabular.");

  public static final Option<Cache> CACHE =
      Option.choice(
          "cache",
          Cache.HOST,
          "The table is held on the heap, or in a mapped temporary file. device means host.");

  public static final Option<Long> MAX_MEMORY_MB =
      Option.integer(
          "maxMemoryMb",
          "",
          1,
          Integer.MAX_VALUE,
          "The most heap that the table may take with cache=host. By default 60% of the heap.");

  public static final Option<List<ColumnSpec>> ON =
      ColumnList.option(
          "on",
          "a list of columns, key[:type], ...",
          item -> !item.alias().isPresent(),
          "The input's key columns.");

  public static final Option<List<ColumnSpec>> LEFT_COLUMNS =
      ColumnList.option(
          "leftColumns",
          "a list of columns, key[ AS name], ...",
          item -> !item.type().isPresent(),
          "The columns that the result will stand beside. A returned column with one of their names"
              + " takes the suffix _ext, and a key that on and onExt name alike is left out.");

  /** What a job passes on to the function as it is: the join's own options, then the files'. */
  public static final List<Option<?>> PASSED =
      Collections.unmodifiableList(
          Stream.concat(
                  Stream.<Option<?>>of(
                      ON_EXT,
                      HOW,
                      COLUMNS_EXT,
                      DROP_DUPLICATES_EXT,
                      MATCH_NULLS,
                      CACHE,
                      MAX_MEMORY_MB),
                  TableOptions.ALL.stream())
              .collect(Collectors.toList()));

  private JoinOptions() {}

  /** The external key columns. Each takes its type from {@code onExt}, or else from {@code on}. */
  public static List<ColumnSpec> externalKeys(List<ColumnSpec> on, List<ColumnSpec> onExt) {
    List<ColumnSpec> keys = new ArrayList<>(onExt);
    for (int i = 0; i < Math.min(on.size(), keys.size()); i++) {
      ColumnSpec key = keys.get(i);
      if (!key.type().isPresent()) {
        keys.set(
            i, new ColumnSpec(key.key(), on.get(i).type().orElse(null), key.alias().orElse(null)));
      }
    }
    return keys;
  }
}
