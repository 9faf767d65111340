package forage.pig;

import forage.core.sparse.IndexLineFunction;
import forage.pig.internal.PigScalarUdf;

/**
 * Writes a key and its id as a line of an index file.
 *
 * <pre>
 * lines = FOREACH index GENERATE forage.pig.IndexLine(key, key_id);
 * -- ({"key":"a","key_id":1})
 * </pre>
 */
public final class IndexLine extends PigScalarUdf<String> {
  public IndexLine() {
    super(IndexLineFunction.DEFINITION, String.class);
  }
}
