package forage.hive.internal;

import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.sparse.KeyFunctions;
import org.apache.hadoop.hive.ql.exec.Description;

/** Gives a key the type of an index's keys, for the job scripts. */
@Description(
    name = "forage_key_as",
    value = Help.FORAGE_KEY_AS,
    extended = Help.FORAGE_KEY_AS_DETAILS)
public final class KeyAs extends HiveScalarUdf {

  @Override
  protected Definition<ScalarFunction> definition() {
    return KeyFunctions.CONVERT;
  }
}
