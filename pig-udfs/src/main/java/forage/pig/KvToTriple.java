package forage.pig;

import forage.core.sparse.KvToTripleFunction;
import forage.pig.internal.PigTableUdf;

/**
 * Reads KV text into a bag of {@code key} and {@code value}.
 *
 * <pre>
 * DEFINE Pairs forage.pig.KvToTriple('valueType=long');
 * triples = FOREACH rows GENERATE id, FLATTEN(Pairs(key_value));
 * -- (01,a,10)
 * </pre>
 *
 * <p>Put a FILTER between a FLATTEN of this function and a LIMIT: Pig's LIMIT counts each empty bag
 * as a row, and so gives too few.
 */
public final class KvToTriple extends PigTableUdf {
  public KvToTriple() {
    this(new String[0]);
  }

  public KvToTriple(String... options) {
    super(KvToTripleFunction.DEFINITION, options);
  }
}
