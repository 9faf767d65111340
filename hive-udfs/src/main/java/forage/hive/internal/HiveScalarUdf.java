package forage.hive.internal;

import static java.util.Objects.requireNonNull;

import forage.core.ForageException;
import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** Drives a {@link ScalarFunction}. */
public abstract class HiveScalarUdf extends GenericUDF {
  private transient @Nullable Bound bound;

  protected abstract Definition<ScalarFunction> definition();

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    bound = new Bound(definition(), arguments);
    return bound.writer.inspector();
  }

  @Override
  public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
    Bound call = requireNonNull(bound);
    for (int i = 0; i < call.row.length; i++) {
      call.row[i] = arguments[i].get();
    }
    try {
      return call.writer.write(call.function.evaluate(call.row));
    } catch (ForageException e) {
      throw definition().named(e);
    }
  }

  @Override
  public final String getDisplayString(String[] children) {
    return getStandardDisplayString(definition().signature().name(), children);
  }

  @Override
  public final void close() {
    if (bound != null) {
      bound.environment.close();
    }
  }

  private static final class Bound {
    final HiveEnvironment environment = new HiveEnvironment();
    final ScalarFunction function;
    final HiveWriter writer;
    final @Nullable Object[] row;

    Bound(Definition<ScalarFunction> definition, ObjectInspector[] arguments)
        throws UDFArgumentException {
      function = HiveCall.bind(definition, arguments, environment);
      writer = HiveWriter.of(function.resultType());
      row = new Object[definition.signature().arguments().size()];
    }
  }
}
