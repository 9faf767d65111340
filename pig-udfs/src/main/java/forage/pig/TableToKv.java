package forage.pig;

import forage.core.sparse.TableToKvFunction;
import forage.pig.internal.PigScalarUdf;

/** {@code table_to_kv}: a row's numeric columns as KV text. */
public final class TableToKv extends PigScalarUdf<String> {
  public TableToKv() {
    this(new String[0]);
  }

  public TableToKv(String... options) {
    super(TableToKvFunction.DEFINITION, String.class, options);
  }
}
