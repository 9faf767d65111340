package forage.hive;

import forage.core.flex.FlexKeysFunction;
import forage.core.function.Aggregation;
import forage.core.function.Definition;
import forage.hive.internal.Help;
import forage.hive.internal.HiveAggregateUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code flex_keys}: the keys table of JSON text or maps, in one pass. */
@Description(name = "flex_keys", value = Help.FLEX_KEYS, extended = Help.FLEX_KEYS_DETAILS)
public final class FlexKeys extends HiveAggregateUdf {
  private static final long serialVersionUID = 1L;

  @Override
  protected Definition<Aggregation<?>> definition() {
    return FlexKeysFunction.DEFINITION;
  }
}
