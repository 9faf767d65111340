package forage.pig;

import forage.core.sparse.FeatureMapLineFunction;
import forage.pig.internal.PigScalarUdf;

/** {@code feature_map_line}: a key and its id as a line of XGBoost's feature map. */
public final class FeatureMapLine extends PigScalarUdf<String> {
  public FeatureMapLine() {
    this(new String[0]);
  }

  public FeatureMapLine(String... options) {
    super(FeatureMapLineFunction.DEFINITION, String.class, options);
  }
}
