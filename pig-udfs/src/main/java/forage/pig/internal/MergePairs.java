package forage.pig.internal;

import forage.core.sparse.TripleToKvFunction;

/** The reducer's half of the macro {@code triple_to_kv}. */
public final class MergePairs extends MergingUdf<String> {
  public MergePairs(String... options) {
    super(TripleToKvFunction.DEFINITION, String.class, MacroOptions.withoutInMapper(options));
  }
}
