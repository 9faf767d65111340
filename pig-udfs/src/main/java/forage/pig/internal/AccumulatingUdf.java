package forage.pig.internal;

import forage.core.function.Aggregation;
import forage.core.function.Aggregator;
import forage.core.function.Definition;
import org.apache.pig.Accumulator;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Takes a group's bag whole or in batches, and gives an {@link Aggregation}'s result.
 *
 * @param <T> the class of the result in Pig
 */
public abstract class AccumulatingUdf<T> extends AggregateStage<T> implements Accumulator<T> {
  private final Class<T> resultClass;
  private Aggregator.@Nullable Group<?> current;

  AccumulatingUdf(Definition<Aggregation<?>> definition, Class<T> resultClass, String... strings) {
    super(definition, strings);
    this.resultClass = resultClass;
  }

  /** Takes the call's bag into a group. */
  abstract Aggregator.Group<?> take(Aggregator.Group<?> group, Tuple input);

  @Override
  public final @Nullable T exec(Tuple input) {
    return resultClass.cast(planned().result(take(planned().newGroup(), input)));
  }

  @Override
  public final void accumulate(Tuple batch) {
    take(current(), batch);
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
}
