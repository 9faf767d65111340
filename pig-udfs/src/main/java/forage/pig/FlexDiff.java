package forage.pig;

import forage.core.flex.FlexDiffFunction;
import forage.pig.internal.PigTableUdf;

/**
 * Reports the drift from an approved keys table to a newer one.
 *
 * <pre>
 * drift = FOREACH (COGROUP approved ALL, today ALL)
 *     GENERATE FLATTEN(forage.pig.FlexDiff(approved, today));
 * -- (user.id,does_not_fit,bigint,string,true)
 * </pre>
 *
 * <p>Put a FILTER between a FLATTEN of this function and a LIMIT: Pig's LIMIT counts each empty bag
 * as a row, and so gives too few.
 */
public final class FlexDiff extends PigTableUdf {
  public FlexDiff() {
    this(new String[0]);
  }

  public FlexDiff(String... options) {
    super(FlexDiffFunction.DEFINITION, options);
  }
}
