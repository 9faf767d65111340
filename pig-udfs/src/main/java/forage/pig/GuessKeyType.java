package forage.pig;

import forage.pig.internal.ScalarUdf;

/**
 * Gives Vertica's guess from a key's largest type_oid and length.
 *
 * <pre>
 * guesses = FOREACH sizes GENERATE forage.pig.GuessKeyType(type_oid, length);
 * -- (varchar(1270))
 * </pre>
 */
public final class GuessKeyType extends ScalarUdf<String> {
  public GuessKeyType() {
    this(new String[0]);
  }

  public GuessKeyType(String... options) {
    super(forage.core.flex.GuessKeyType.DEFINITION, String.class, options);
  }
}
