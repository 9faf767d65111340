package forage.pig.internal;

import forage.core.sparse.KeyFunctions;

/** The text by which the macros join a key to an index. */
public final class KeyName extends PigScalarUdf<String> {
  public KeyName() {
    super(KeyFunctions.NAME, String.class);
  }
}
