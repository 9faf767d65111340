package forage.hive;

import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.sparse.TableToKvFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveScalarUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code table_to_kv}: a row's numeric columns as KV text. */
@Description(name = "table_to_kv", value = Help.TABLE_TO_KV, extended = Help.TABLE_TO_KV_DETAILS)
public final class TableToKv extends HiveScalarUdf {
  @Override
  protected Definition<ScalarFunction> definition() {
    return TableToKvFunction.DEFINITION;
  }
}
