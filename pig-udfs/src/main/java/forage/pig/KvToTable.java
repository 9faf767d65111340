package forage.pig;

import forage.core.sparse.KvToTableFunction;
import forage.pig.internal.PigTableUdf;

/** {@code kv_to_table}: KV text as a row of typed columns. */
public final class KvToTable extends PigTableUdf {
  public KvToTable() {
    this(new String[0]);
  }

  public KvToTable(String... columnsAndOptions) {
    super(KvToTableFunction.DEFINITION, columnsAndOptions);
  }
}
