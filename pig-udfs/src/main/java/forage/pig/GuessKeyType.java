package forage.pig;

import forage.core.flex.GuessKeyTypeFunction;
import forage.pig.internal.PigScalarUdf;

/**
 * Gives Vertica's guess from a key's largest type_oid and length.
 *
 * <pre>
 * guesses = FOREACH sizes GENERATE forage.pig.GuessKeyType(type_oid, length);
 * -- (varchar(1270))
 * </pre>
 */
public final class GuessKeyType extends PigScalarUdf<String> {
  public GuessKeyType() {
    this(new String[0]);
  }

  public GuessKeyType(String... options) {
    super(GuessKeyTypeFunction.DEFINITION, String.class, options);
  }
}
