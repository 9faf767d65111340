package forage.pig.internal;

import forage.core.sparse.TripleToKvFunction;

/** The mapper's half of {@code triple_to_kv} in copies of release 0.1.0's macros. */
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
