package forage.pig.internal;

import forage.core.function.Aggregation;
import forage.core.function.Definition;
import org.apache.pig.Algebraic;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate that can also run through the combiner.
 *
 * <p>Pig makes the combiner's stages from class names and the call's own strings, so a subclass
 * declares three nested classes that name its definition again: {@code Initial}, {@code
 * Intermediate} and {@code Final}.
 *
 * @param <T> the class of the result in Pig
 */
public abstract class PigAggregateUdf<T> extends AccumulatingUdf<T> implements Algebraic {
  protected PigAggregateUdf(
      Definition<Aggregation<?>> definition, Class<T> resultClass, String... strings) {
    super(definition, resultClass, strings);
  }

  @Override
  public final String getInitial() {
    return getClass().getName() + "$Initial";
  }

  @Override
  public final String getIntermed() {
    return getClass().getName() + "$Intermediate";
  }

  @Override
  public final String getFinal() {
    return getClass().getName() + "$Final";
  }

  /** Packs rows, in the mapper. */
  public abstract static class InitialStage extends AggregateStage<Tuple> {
    protected InitialStage(Definition<Aggregation<?>> definition, String... strings) {
      super(definition, strings);
    }

    @Override
    public final Tuple exec(Tuple input) {
      PigAggregation call = planned();
      return TupleFactory.getInstance().newTuple(call.pack(call.addBag(call.newGroup(), input)));
    }
  }

  /** Merges packed states, in a combiner that may run any number of times. */
  public abstract static class IntermediateStage extends AggregateStage<Tuple> {
    protected IntermediateStage(Definition<Aggregation<?>> definition, String... strings) {
      super(definition, strings);
    }

    @Override
    public final Tuple exec(Tuple input) {
      PigAggregation call = planned();
      return TupleFactory.getInstance()
          .newTuple(call.pack(call.mergeBag(call.newGroup(), input, 0)));
    }
  }

  /**
   * Merges packed states into the result, in the reducer.
   *
   * @param <T> the class of the result in Pig
   */
  public abstract static class FinalStage<T> extends AggregateStage<T> {
    private final Class<T> resultClass;

    protected FinalStage(
        Definition<Aggregation<?>> definition, Class<T> resultClass, String... strings) {
      super(definition, strings);
      this.resultClass = resultClass;
    }

    @Override
    public final @Nullable T exec(Tuple input) {
      PigAggregation call = planned();
      return resultClass.cast(call.result(call.mergeBag(call.newGroup(), input, 0)));
    }
  }
}
