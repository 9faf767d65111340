package forage.pig;

import forage.pig.internal.TableUdf;

/** {@code kv_to_table}: KV text as a row of typed columns. */
public final class KvToTable extends TableUdf {
  public KvToTable() {
    this(new String[0]);
  }

  public KvToTable(String... columnsAndOptions) {
    super(forage.core.sparse.KvToTable.DEFINITION, columnsAndOptions);
  }
}
