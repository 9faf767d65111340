package forage.pig.internal;

import forage.core.function.Aggregation;
import forage.core.function.Definition;
import java.util.List;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/**
 * A function over one bag that runs all or part of an {@link Aggregation}.
 *
 * @param <T> the class of the result in Pig
 */
public abstract class AggregateStage<T> extends ForageUdf<T, PigAggregation> {
  private final Definition<Aggregation<?>> definition;

  AggregateStage(Definition<Aggregation<?>> definition, String... strings) {
    super(strings);
    this.definition = definition;
  }

  /** The aggregate's arguments, among the fields of the bag. */
  List<FieldSchema> arguments(List<FieldSchema> bagFields) {
    return bagFields;
  }

  @Override
  protected final String name() {
    return definition.signature().name();
  }

  @Override
  protected final PigAggregation plan(List<FieldSchema> input) {
    return new PigAggregation(definition, bind(definition, arguments(bagFields(input))));
  }

  @Override
  protected final FieldSchema result(PigAggregation call) {
    return call.resultField();
  }
}
