package forage.hive;

import forage.core.function.Aggregation;
import forage.core.function.Definition;
import forage.core.sparse.KeyIndexFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveAggregateUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code key_index}: keys and their frequencies as a new index. */
@Description(name = "key_index", value = Help.KEY_INDEX, extended = Help.KEY_INDEX_DETAILS)
public final class KeyIndex extends HiveAggregateUdf {
  private static final long serialVersionUID = 1L;

  @Override
  protected Definition<Aggregation<?>> definition() {
    return KeyIndexFunction.NEW;
  }
}
