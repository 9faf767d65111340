package forage.hive;

import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.sparse.FeatureMapLineFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveScalarUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code feature_map_line}: a key and its id as a line of XGBoost's feature map. */
@Description(
    name = "feature_map_line",
    value = Help.FEATURE_MAP_LINE,
    extended = Help.FEATURE_MAP_LINE_DETAILS)
public final class FeatureMapLine extends HiveScalarUdf {
  @Override
  protected Definition<ScalarFunction> definition() {
    return FeatureMapLineFunction.DEFINITION;
  }
}
