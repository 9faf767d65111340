package forage.pig;

import forage.core.sparse.KvToTableFunction;
import forage.pig.internal.PigTableUdf;

/**
 * {@code kv_to_table}: KV text as a row of typed columns.
 *
 * <p>Put a FILTER between a FLATTEN of this function and a LIMIT: Pig's LIMIT counts each empty bag
 * as a row, and so gives too few.
 */
public final class KvToTable extends PigTableUdf {
  public KvToTable() {
    this(new String[0]);
  }

  public KvToTable(String... columnsAndOptions) {
    super(KvToTableFunction.DEFINITION, columnsAndOptions);
  }
}
