package forage.pig.internal;

import forage.core.ForageException;
import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * Drives a {@link ScalarFunction}.
 *
 * @param <T> the class of the result in Pig
 */
public abstract class PigScalarUdf<T> extends ForageUdf<T, PigScalarUdf.Bound> {
  private final Definition<ScalarFunction> definition;
  private final Class<T> resultClass;

  protected PigScalarUdf(
      Definition<ScalarFunction> definition, Class<T> resultClass, String... strings) {
    super(strings);
    this.definition = definition;
    this.resultClass = resultClass;
  }

  @Override
  protected final String name() {
    return definition.signature().name();
  }

  @Override
  protected final Bound plan(List<FieldSchema> arguments) {
    return new Bound(bind(definition, arguments), arguments.size());
  }

  @Override
  protected final FieldSchema result(Bound call) {
    return call.writer.field(null);
  }

  @Override
  public final @Nullable T exec(Tuple input) {
    Bound call = planned();
    try {
      Object value = call.function.evaluate(PigReaders.unpack(input, 0, call.row));
      return resultClass.cast(call.writer.write(value));
    } catch (ForageException e) {
      throw definition.named(e);
    }
  }

  /** A planned call. */
  protected static final class Bound {
    final ScalarFunction function;
    final PigWriter writer;
    final @Nullable Object[] row;

    Bound(ScalarFunction function, int arguments) {
      this.function = function;
      this.writer = PigWriter.of(function.resultType());
      this.row = new Object[arguments];
    }
  }
}
