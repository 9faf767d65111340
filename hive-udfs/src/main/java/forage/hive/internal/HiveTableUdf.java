package forage.hive.internal;

import static java.util.Objects.requireNonNull;

import forage.core.ForageException;
import forage.core.function.Definition;
import forage.core.function.TableFunction;
import forage.core.value.DataType;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** Drives a {@link TableFunction}. */
public abstract class HiveTableUdf extends GenericUDTF {
  private transient @Nullable Bound bound;

  protected abstract Definition<TableFunction> definition();

  @Override
  @SuppressWarnings("deprecation") // Hive 4 plans a LATERAL VIEW with this form alone.
  public final StructObjectInspector initialize(ObjectInspector[] arguments)
      throws UDFArgumentException {
    bound = new Bound(arguments);
    return (StructObjectInspector) bound.writer.inspector();
  }

  @Override
  public final void process(@Nullable Object[] arguments) throws HiveException {
    Bound call = requireNonNull(bound);
    try {
      call.function.process(arguments, call);
    } catch (ForageException e) {
      throw definition().named(e);
    } catch (DownstreamFailure e) {
      throw e.failure;
    }
  }

  @Override
  public final void close() {
    if (bound != null) {
      bound.environment.close();
    }
  }

  /** Hive's plans name a table function by this. */
  @Override
  public final String toString() {
    return definition().signature().name();
  }

  private final class Bound implements TableFunction.Rows {
    final HiveEnvironment environment = new HiveEnvironment();
    final TableFunction function;
    final HiveWriter writer;

    Bound(ObjectInspector[] arguments) throws UDFArgumentException {
      function = HiveCall.bind(definition(), arguments, environment);
      writer = HiveWriter.of(DataType.struct(function.columns()));
    }

    @Override
    public void add(@Nullable Object[] row) {
      Object struct = writer.write(Arrays.asList(row));
      try {
        forward(struct);
      } catch (HiveException | ForageException e) {
        throw new DownstreamFailure(
            e instanceof HiveException ? (HiveException) e : new HiveException(e));
      }
    }
  }

  /** Carries a later operator's failure through the core, so that it is not taken for ours. */
  private static final class DownstreamFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final HiveException failure;

    DownstreamFailure(HiveException failure) {
      super(failure);
      this.failure = failure;
    }
  }
}
