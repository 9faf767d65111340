package forage.hive.internal;

import forage.core.function.Definition;
import forage.core.function.TableFunction;
import forage.core.sparse.KeyBlock;
import org.apache.hadoop.hive.ql.exec.Description;

/** Gives the job scripts the keys that {@link PackTriples} has counted. */
@Description(
    name = "forage_key_counts",
    value = Help.FORAGE_KEY_COUNTS,
    extended = Help.FORAGE_KEY_COUNTS_DETAILS)
public final class UnpackCounts extends HiveTableUdf {
  @Override
  protected Definition<TableFunction> definition() {
    return KeyBlock.COUNTS;
  }
}
