package forage.pig;

import forage.core.flex.FlexTupleFunction;
import forage.pig.internal.PigTableUdf;

/**
 * Reads typed columns from one parse of a record.
 *
 * <pre>
 * DEFINE Columns forage.pig.FlexTuple('user.id:bigint AS id, type');
 * typed = FOREACH events GENERATE FLATTEN(Columns(json));
 * -- (17,click)
 * </pre>
 *
 * <p>Put a FILTER between a FLATTEN of this function and a LIMIT: Pig's LIMIT counts each empty bag
 * as a row, and so gives too few.
 */
public final class FlexTuple extends PigTableUdf {
  public FlexTuple() {
    this(new String[0]);
  }

  public FlexTuple(String... columnsAndOptions) {
    super(FlexTupleFunction.DEFINITION, columnsAndOptions);
  }
}
