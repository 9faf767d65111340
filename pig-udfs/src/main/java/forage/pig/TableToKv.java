package forage.pig;

import forage.pig.internal.ScalarUdf;

/** {@code table_to_kv}: a row's numeric columns as KV text. */
public final class TableToKv extends ScalarUdf<String> {
  public TableToKv() {
    this(new String[0]);
  }

  public TableToKv(String... options) {
    super(forage.core.sparse.TableToKv.DEFINITION, String.class, options);
  }
}
