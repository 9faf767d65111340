package forage.hive;

import forage.core.flex.GuessKeyTypeFunction;
import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveScalarUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code guess_key_type}: Vertica's guess from a key's largest type_oid and length. */
@Description(
    name = "guess_key_type",
    value = Help.GUESS_KEY_TYPE,
    extended = Help.GUESS_KEY_TYPE_DETAILS)
public final class GuessKeyType extends HiveScalarUdf {
  @Override
  protected Definition<ScalarFunction> definition() {
    return GuessKeyTypeFunction.DEFINITION;
  }
}
