package forage.hive;

import forage.core.function.Aggregation;
import forage.core.function.Definition;
import forage.hive.internal.AggregateUdf;
import forage.hive.internal.Help;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code flex_keys}: the keys table of JSON text or maps, in one pass. */
@Description(name = "flex_keys", value = Help.FLEX_KEYS, extended = Help.FLEX_KEYS_DETAILS)
public final class FlexKeys extends AggregateUdf {
  private static final long serialVersionUID = 1L;

  @Override
  protected Definition<Aggregation<?>> definition() {
    return forage.core.flex.FlexKeys.DEFINITION;
  }
}
