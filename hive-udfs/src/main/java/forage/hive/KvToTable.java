package forage.hive;

import forage.core.function.Definition;
import forage.core.function.TableFunction;
import forage.core.sparse.KvToTableFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveTableUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code kv_to_table}: KV text as a row of typed columns. */
@Description(name = "kv_to_table", value = Help.KV_TO_TABLE, extended = Help.KV_TO_TABLE_DETAILS)
public final class KvToTable extends HiveTableUdf {
  @Override
  protected Definition<TableFunction> definition() {
    return KvToTableFunction.DEFINITION;
  }
}
