package forage.pig.internal;

import forage.core.function.Aggregation;
import forage.core.function.Aggregator;
import forage.core.function.Definition;
import org.apache.pig.Accumulator;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Drives an {@link Aggregation} over a bag of its arguments, plainly or as an Accumulator.
 *
 * @param <T> the class of the result in Pig
 */
public abstract class AccumulatingUdf<T> extends AggregateStage<T> implements Accumulator<T> {
  private final Class<T> resultClass;
  private Aggregator.@Nullable Group<?> current;

  protected AccumulatingUdf(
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
}
