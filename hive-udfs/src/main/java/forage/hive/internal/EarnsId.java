package forage.hive.internal;

import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.sparse.KeyFunctions;
import org.apache.hadoop.hive.ql.exec.Description;

/** Tells the job scripts whether a new key gets an id. */
@Description(
    name = "forage_earns_id",
    value = Help.FORAGE_EARNS_ID,
    extended = Help.FORAGE_EARNS_ID_DETAILS)
public final class EarnsId extends HiveScalarUdf {

  @Override
  protected Definition<ScalarFunction> definition() {
    return KeyFunctions.EARNS_ID;
  }
}
