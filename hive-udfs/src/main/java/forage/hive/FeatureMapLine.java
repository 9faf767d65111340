package forage.hive;

import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.hive.internal.Help;
import forage.hive.internal.ScalarUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code feature_map_line}: a key and its id as a line of XGBoost's feature map. */
@Description(
    name = "feature_map_line",
    value = Help.FEATURE_MAP_LINE,
    extended = Help.FEATURE_MAP_LINE_DETAILS)
public final class FeatureMapLine extends ScalarUdf {
  @Override
  protected Definition<ScalarFunction> definition() {
    return forage.core.sparse.FeatureMapLine.DEFINITION;
  }
}
