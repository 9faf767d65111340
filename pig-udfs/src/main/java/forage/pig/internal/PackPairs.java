package forage.pig.internal;

import forage.core.sparse.TripleToKvFunction;

/** The mapper's half of the macro {@code triple_to_kv}. */
public final class PackPairs extends PackingUdf {
  public PackPairs(String... options) {
    super(TripleToKvFunction.DEFINITION, MacroOptions.expand(options));
  }

  /** A triple without an id is then counted as skipped. */
  @Override
  boolean needsGroup() {
    return true;
  }
}
