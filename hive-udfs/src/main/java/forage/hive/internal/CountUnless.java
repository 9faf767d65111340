package forage.hive.internal;

import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.script.CountUnlessFunction;
import org.apache.hadoop.hive.ql.exec.Description;

/** Counts the rows that a job script's WHERE leaves out. */
@Description(
    name = "forage_count_unless",
    value = Help.FORAGE_COUNT_UNLESS,
    extended = Help.FORAGE_COUNT_UNLESS_DETAILS)
public final class CountUnless extends HiveScalarUdf {
  @Override
  protected Definition<ScalarFunction> definition() {
    return CountUnlessFunction.DEFINITION;
  }
}
