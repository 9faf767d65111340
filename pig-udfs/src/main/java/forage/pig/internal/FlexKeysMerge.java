package forage.pig.internal;

import forage.core.flex.FlexKeysFunction;
import org.apache.pig.data.DataBag;

/** The reducer's half of {@code flex_keys}. It takes the same strings as {@link FlexKeysPack}. */
public final class FlexKeysMerge extends MergingUdf<DataBag> {
  public FlexKeysMerge() {
    this(new String[0]);
  }

  public FlexKeysMerge(String... options) {
    super(FlexKeysFunction.DEFINITION, DataBag.class, MacroOptions.withoutInMapper(options));
  }
}
