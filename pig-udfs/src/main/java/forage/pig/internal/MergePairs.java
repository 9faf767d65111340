package forage.pig.internal;

import forage.core.sparse.TripleToKvFunction;

/** The reducer's half of {@code triple_to_kv} in copies of release 0.1.0's macros. */
public final class MergePairs extends MergingUdf<String> {
  public MergePairs(String... options) {
    super(TripleToKvFunction.DEFINITION, String.class, MacroOptions.withoutInMapper(options));
  }
}
