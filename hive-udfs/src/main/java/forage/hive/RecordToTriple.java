package forage.hive;

import forage.core.flex.RecordToTripleFunction;
import forage.core.function.Definition;
import forage.core.function.TableFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveTableUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code record_to_triple}: a record's values as numeric features. */
@Description(
    name = "record_to_triple",
    value = Help.RECORD_TO_TRIPLE,
    extended = Help.RECORD_TO_TRIPLE_DETAILS)
public final class RecordToTriple extends HiveTableUdf {
  @Override
  protected Definition<TableFunction> definition() {
    return RecordToTripleFunction.DEFINITION;
  }
}
