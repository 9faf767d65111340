package forage.pig;

import forage.pig.internal.ScalarUdf;

/** {@code libsvm_line}: a label and KV text as a line of a LIBSVM file. */
public final class LibsvmLine extends ScalarUdf<String> {
  public LibsvmLine() {
    this(new String[0]);
  }

  public LibsvmLine(String... options) {
    super(forage.core.sparse.LibsvmLine.DEFINITION, String.class, options);
  }
}
