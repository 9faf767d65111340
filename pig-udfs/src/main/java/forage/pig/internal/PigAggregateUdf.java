package forage.pig.internal;

import forage.core.function.Aggregation;
import forage.core.function.Aggregator;
import forage.core.function.Definition;
import org.apache.pig.Accumulator;
import org.apache.pig.Algebraic;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.jspecify.annotations.Nullable;

/**
 * Drives an {@link Aggregation} over a bag of its arguments: plainly, as an Accumulator, or through
 * the combiner.
 *
 * <p>Pig makes the combiner's stages from class names and the call's own strings, so a subclass
 * declares three nested classes that name its definition again: {@code Initial}, {@code
 * Intermediate} and {@code Final}.
 *
 * @param <T> the class of the result in Pig
 */
public abstract class PigAggregateUdf<T> extends AggregateStage<T>
    implements Accumulator<T>, Algebraic {
  private final Class<T> resultClass;
  private Aggregator.@Nullable Group<?> current;

  protected PigAggregateUdf(
      Definition<Aggregation<?>> definition, Class<T> resultClass, String... strings) {
    super(definition, strings);
    this.resultClass = resultClass;
  }

  @Override
  public final @Nullable T exec(Tuple input) {
    return resultClass.cast(planned().result(planned().addBag(planned().newGroup(), input)));
  }

  @Override
  public final void accumulate(Tuple batch) {
    planned().addBag(current(), batch);
  }

  @Override
  public final @Nullable T getValue() {
    return resultClass.cast(planned().result(current()));
  }

  @Override
  public final void cleanup() {
    current = null;
  }

  private Aggregator.Group<?> current() {
    if (current == null) {
      current = planned().newGroup();
    }
    return current;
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
