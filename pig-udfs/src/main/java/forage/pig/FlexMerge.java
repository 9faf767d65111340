package forage.pig;

import forage.core.flex.FlexMergeFunction;
import forage.pig.internal.PigScalarUdf;
import org.apache.pig.data.DataBag;

/**
 * Adds a newer keys table to an approved one.
 *
 * <pre>
 * merged = FOREACH (COGROUP approved ALL, today ALL)
 *     GENERATE FLATTEN(forage.pig.FlexMerge(approved, today));
 * </pre>
 */
public final class FlexMerge extends PigScalarUdf<DataBag> {
  public FlexMerge() {
    this(new String[0]);
  }

  public FlexMerge(String... options) {
    super(FlexMergeFunction.DEFINITION, DataBag.class, options);
  }
}
