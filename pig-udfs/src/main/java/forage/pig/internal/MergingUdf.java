package forage.pig.internal;

import forage.core.function.Aggregation;
import forage.core.function.Aggregator;
import forage.core.function.Definition;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/**
 * The reducer's half of any {@link Aggregation}. It takes the whole bag of a {@link PackingUdf}'s
 * tuples, and the same strings but for {@code inMapper}. It is not Algebraic: a combiner only slows
 * this down.
 *
 * @param <T> the class of the result in Pig
 */
public abstract class MergingUdf<T> extends AccumulatingUdf<T> {
  protected MergingUdf(
      Definition<Aggregation<?>> definition, Class<T> resultClass, String... strings) {
    super(definition, resultClass, strings);
  }

  @Override
  final List<FieldSchema> arguments(List<FieldSchema> bagFields) {
    return bagFields.get(PackingUdf.TYPES_FIELD).schema.getFields();
  }

  @Override
  final Aggregator.Group<?> take(Aggregator.Group<?> group, Tuple input) {
    return planned().mergeBag(group, input, PackingUdf.STATE_FIELD);
  }
}
