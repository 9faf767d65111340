package forage.hive;

import forage.core.function.Aggregation;
import forage.core.function.Definition;
import forage.core.sparse.FeatureMapFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveAggregateUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code feature_map}: an index as the lines of XGBoost's feature map. */
@Description(name = "feature_map", value = Help.FEATURE_MAP, extended = Help.FEATURE_MAP_DETAILS)
public final class FeatureMap extends HiveAggregateUdf {
  private static final long serialVersionUID = 1L;

  @Override
  protected Definition<Aggregation<?>> definition() {
    return FeatureMapFunction.DEFINITION;
  }
}
