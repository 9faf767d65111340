package forage.hive;

import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.hive.internal.ScalarUdf;

/**
 * {@code guess_key_type}: Vertica's guess from a key's largest type_oid and length.
 *
 * <pre>
 * SELECT guess_key_type(116, 635);
 * -- varchar(1270)
 * </pre>
 */
public final class GuessKeyType extends ScalarUdf {
  @Override
  protected Definition<ScalarFunction> definition() {
    return forage.core.flex.GuessKeyType.DEFINITION;
  }
}
