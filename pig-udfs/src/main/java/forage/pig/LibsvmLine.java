package forage.pig;

import forage.core.sparse.LibsvmLineFunction;
import forage.pig.internal.PigScalarUdf;

/** {@code libsvm_line}: a label and KV text as a line of a LIBSVM file. */
public final class LibsvmLine extends PigScalarUdf<String> {
  public LibsvmLine() {
    this(new String[0]);
  }

  public LibsvmLine(String... options) {
    super(LibsvmLineFunction.DEFINITION, String.class, options);
  }
}
