package forage.hive.internal;

import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.group.IntSumFunction;
import org.apache.hadoop.hive.ql.exec.Description;

/** Checks a built-in sum, for the cogroup job. */
@Description(
    name = "forage_int_sum",
    value = Help.FORAGE_INT_SUM,
    extended = Help.FORAGE_INT_SUM_DETAILS)
public final class IntSum extends HiveScalarUdf {
  @Override
  protected Definition<ScalarFunction> definition() {
    return IntSumFunction.DEFINITION;
  }
}
