package forage.pig;

import forage.pig.internal.ScalarUdf;

/**
 * Writes a key and its id as a line of an index file.
 *
 * <pre>
 * lines = FOREACH index GENERATE forage.pig.IndexLine(key, key_id);
 * -- ({"key":"a","key_id":1})
 * </pre>
 */
public final class IndexLine extends ScalarUdf<String> {
  public IndexLine() {
    super(forage.core.sparse.IndexLine.DEFINITION, String.class);
  }
}
