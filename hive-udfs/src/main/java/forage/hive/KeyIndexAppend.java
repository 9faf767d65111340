package forage.hive;

import forage.core.function.Aggregation;
import forage.core.function.Definition;
import forage.core.sparse.KeyIndexFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveAggregateUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code key_index_append}: a given index, checked, and after it the new keys. */
@Description(
    name = "key_index_append",
    value = Help.KEY_INDEX_APPEND,
    extended = Help.KEY_INDEX_APPEND_DETAILS)
public final class KeyIndexAppend extends HiveAggregateUdf {
  private static final long serialVersionUID = 1L;

  @Override
  protected Definition<Aggregation<?>> definition() {
    return KeyIndexFunction.APPEND;
  }
}
