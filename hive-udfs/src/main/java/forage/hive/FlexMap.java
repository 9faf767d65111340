package forage.hive;

import forage.core.flex.FlexMapFunction;
import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveScalarUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code flex_map}: a record as a map from flattened keys to text. */
@Description(name = "flex_map", value = Help.FLEX_MAP, extended = Help.FLEX_MAP_DETAILS)
public final class FlexMap extends HiveScalarUdf {
  @Override
  protected Definition<ScalarFunction> definition() {
    return FlexMapFunction.DEFINITION;
  }
}
