package forage.hive.internal;

import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.sparse.KeyFunctions;
import org.apache.hadoop.hive.ql.exec.Description;

/** Numbers a new key, for the job scripts. */
@Description(
    name = "forage_new_id",
    value = Help.FORAGE_NEW_ID,
    extended = Help.FORAGE_NEW_ID_DETAILS)
public final class NewId extends HiveScalarUdf {

  @Override
  protected Definition<ScalarFunction> definition() {
    return KeyFunctions.NEW_ID;
  }
}
