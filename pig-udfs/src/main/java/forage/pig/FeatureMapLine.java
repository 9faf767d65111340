package forage.pig;

import forage.pig.internal.ScalarUdf;

/** {@code feature_map_line}: a key and its id as a line of XGBoost's feature map. */
public final class FeatureMapLine extends ScalarUdf<String> {
  public FeatureMapLine() {
    this(new String[0]);
  }

  public FeatureMapLine(String... options) {
    super(forage.core.sparse.FeatureMapLine.DEFINITION, String.class, options);
  }
}
