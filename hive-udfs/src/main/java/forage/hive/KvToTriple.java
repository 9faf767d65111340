package forage.hive;

import forage.core.function.Definition;
import forage.core.function.TableFunction;
import forage.core.sparse.KvToTripleFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveTableUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code kv_to_triple}: the pairs of KV text, as rows. */
@Description(name = "kv_to_triple", value = Help.KV_TO_TRIPLE, extended = Help.KV_TO_TRIPLE_DETAILS)
public final class KvToTriple extends HiveTableUdf {

  @Override
  protected Definition<TableFunction> definition() {
    return KvToTripleFunction.DEFINITION;
  }
}
