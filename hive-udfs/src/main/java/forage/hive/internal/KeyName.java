package forage.hive.internal;

import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.sparse.KeyFunctions;
import org.apache.hadoop.hive.ql.exec.Description;

/** The text by which the job scripts join a key to an index. */
@Description(
    name = "forage_key_name",
    value = Help.FORAGE_KEY_NAME,
    extended = Help.FORAGE_KEY_NAME_DETAILS)
public final class KeyName extends HiveScalarUdf {

  @Override
  protected Definition<ScalarFunction> definition() {
    return KeyFunctions.NAME;
  }
}
