package forage.hive.internal;

import forage.core.function.Aggregation;
import forage.core.function.Definition;
import forage.core.function.Signature;
import java.io.Serializable;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/**
 * Checks an aggregate's call while the query is planned. It has no fields, and travels to the tasks
 * inside its evaluator to give that the definition again.
 */
@SuppressWarnings("deprecation") // Spark accepts no other base for an aggregate.
public abstract class HiveAggregateUdf
    extends org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver
    implements Serializable {
  private static final long serialVersionUID = 1L;

  protected abstract Definition<Aggregation<?>> definition();

  @Override
  public final GenericUDAFEvaluator getEvaluator(GenericUDAFParameterInfo call)
      throws SemanticException {
    Signature signature = definition().signature();
    if (call.isAllColumns()) {
      throw new UDFArgumentException(
          signature.name() + ": it takes no *. Name its arguments: " + signature.usage() + ".");
    }
    DistinctWindows.refuse(signature.name(), call);
    ObjectInspector[] arguments = call.getParameterObjectInspectors();
    List<String> strings = HiveCall.strings(signature, arguments);
    HiveCall.bind(definition(), arguments, strings, new HiveEnvironment());
    return new AggregateEvaluator(this, arguments, strings);
  }
}
