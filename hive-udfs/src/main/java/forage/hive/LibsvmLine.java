package forage.hive;

import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.sparse.LibsvmLineFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveScalarUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code libsvm_line}: a label and KV text as a line of a LIBSVM file. */
@Description(name = "libsvm_line", value = Help.LIBSVM_LINE, extended = Help.LIBSVM_LINE_DETAILS)
public final class LibsvmLine extends HiveScalarUdf {
  @Override
  protected Definition<ScalarFunction> definition() {
    return LibsvmLineFunction.DEFINITION;
  }
}
