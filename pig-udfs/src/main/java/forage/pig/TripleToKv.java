package forage.pig;

import forage.core.function.Aggregation;
import forage.core.function.Definition;
import forage.core.sparse.TripleToKvFunction;
import forage.pig.internal.PigAggregateUdf;

/**
 * Writes a bag of keys and values as KV text. The macro {@code triple_to_kv} gives the same rows
 * faster, because it packs them inside the mappers.
 *
 * <pre>
 * DEFINE Kv forage.pig.TripleToKv('pairDelimiter=;');
 * rows = FOREACH (GROUP triples BY id) GENERATE group, Kv(triples.(word, n));
 * -- (01,a:10;b:20)
 * </pre>
 */
public final class TripleToKv extends PigAggregateUdf<String> {
  private static final Definition<Aggregation<?>> DEFINITION = TripleToKvFunction.DEFINITION;

  public TripleToKv() {
    this(new String[0]);
  }

  public TripleToKv(String... options) {
    super(DEFINITION, String.class, options);
  }

  /** The combiner's first stage. */
  public static final class Initial extends InitialStage {
    public Initial() {
      this(new String[0]);
    }

    public Initial(String... options) {
      super(DEFINITION, options);
    }
  }

  /** The combiner's middle stage. */
  public static final class Intermediate extends IntermediateStage {
    public Intermediate() {
      this(new String[0]);
    }

    public Intermediate(String... options) {
      super(DEFINITION, options);
    }
  }

  /** The combiner's last stage. */
  public static final class Final extends FinalStage<String> {
    public Final() {
      this(new String[0]);
    }

    public Final(String... options) {
      super(DEFINITION, String.class, options);
    }
  }
}
