package forage.pig;

import forage.core.sparse.FeatureMapFunction;
import forage.pig.internal.AccumulatingUdf;
import org.apache.pig.data.DataBag;

/** {@code feature_map}: a bag of an index's keys and ids as the lines of XGBoost's feature map. */
public final class FeatureMap extends AccumulatingUdf<DataBag> {
  public FeatureMap() {
    super(FeatureMapFunction.DEFINITION, DataBag.class);
  }
}
