package forage.hive.internal;

import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.script.CheckFunction;
import org.apache.hadoop.hive.ql.exec.Description;

/** Stops a job script with a message. */
@Description(name = "forage_check", value = Help.FORAGE_CHECK, extended = Help.FORAGE_CHECK_DETAILS)
public final class Check extends HiveScalarUdf {

  @Override
  protected Definition<ScalarFunction> definition() {
    return CheckFunction.DEFINITION;
  }
}
