package forage.pig.internal;

import forage.core.function.Aggregation;
import forage.core.function.Definition;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * The reducer's half of any {@link Aggregation}. It takes the whole bag of a {@link PackingUdf}'s
 * tuples, and the same strings but for {@code inMapper}.
 *
 * <p>A group has few states, and its bag can spill. So this is neither Algebraic, as a combiner
 * only slows it down, nor an Accumulator, for which Pig allocates room for 20,000 tuples in every
 * group.
 *
 * @param <T> the class of the result in Pig
 */
public abstract class MergingUdf<T> extends AggregateStage<T> {
  private final Class<T> resultClass;

  protected MergingUdf(
      Definition<Aggregation<?>> definition, Class<T> resultClass, String... strings) {
    super(definition, strings);
    this.resultClass = resultClass;
  }

  @Override
  final List<FieldSchema> arguments(List<FieldSchema> bagFields) {
    return PackingUdf.argumentTypes(bagFields);
  }

  @Override
  public final @Nullable T exec(Tuple input) {
    PigAggregation call = planned();
    return resultClass.cast(
        call.result(call.mergeBag(call.newGroup(), input, PackingUdf.STATE_FIELD)));
  }
}
