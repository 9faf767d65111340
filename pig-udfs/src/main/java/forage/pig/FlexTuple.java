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
 */
public final class FlexTuple extends PigTableUdf {
  public FlexTuple() {
    this(new String[0]);
  }

  public FlexTuple(String... columnsAndOptions) {
    super(FlexTupleFunction.DEFINITION, columnsAndOptions);
  }
}
