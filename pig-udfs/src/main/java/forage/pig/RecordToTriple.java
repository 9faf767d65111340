package forage.pig;

import forage.core.flex.RecordToTripleFunction;
import forage.pig.internal.PigTableUdf;

/**
 * {@code record_to_triple}: a record's values as numeric features.
 *
 * <p>Put a FILTER between a FLATTEN of this function and a LIMIT: Pig's LIMIT counts each empty bag
 * as a row, and so gives too few.
 */
public final class RecordToTriple extends PigTableUdf {
  public RecordToTriple() {
    this(new String[0]);
  }

  public RecordToTriple(String... options) {
    super(RecordToTripleFunction.DEFINITION, options);
  }
}
