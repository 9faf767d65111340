package forage.hive;

import forage.core.flex.FlexTupleFunction;
import forage.core.function.Definition;
import forage.core.function.TableFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveTableUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code flex_tuple}: typed columns from one parse of a record. */
@Description(name = "flex_tuple", value = Help.FLEX_TUPLE, extended = Help.FLEX_TUPLE_DETAILS)
public final class FlexTuple extends HiveTableUdf {
  @Override
  protected Definition<TableFunction> definition() {
    return FlexTupleFunction.DEFINITION;
  }
}
