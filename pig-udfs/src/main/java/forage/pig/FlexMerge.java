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
 *
 * <p>Put a FILTER between a FLATTEN of this function and a LIMIT: Pig's LIMIT counts each empty bag
 * as a row, and so gives too few.
 */
public final class FlexMerge extends PigScalarUdf<DataBag> {
  public FlexMerge() {
    this(new String[0]);
  }

  public FlexMerge(String... options) {
    super(FlexMergeFunction.DEFINITION, DataBag.class, options);
  }
}
