package forage.hive;

import forage.core.function.Aggregation;
import forage.core.function.Definition;
import forage.core.sparse.TripleToKvFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveAggregateUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code triple_to_kv}: a group's keys and values as KV text. */
@Description(name = "triple_to_kv", value = Help.TRIPLE_TO_KV, extended = Help.TRIPLE_TO_KV_DETAILS)
public final class TripleToKv extends HiveAggregateUdf {
  private static final long serialVersionUID = 1L;

  @Override
  protected Definition<Aggregation<?>> definition() {
    return TripleToKvFunction.DEFINITION;
  }
}
