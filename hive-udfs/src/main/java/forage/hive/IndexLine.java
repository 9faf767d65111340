package forage.hive;

import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.sparse.IndexLineFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveScalarUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code index_line}: a key and its id as a line of an index file. */
@Description(name = "index_line", value = Help.INDEX_LINE, extended = Help.INDEX_LINE_DETAILS)
public final class IndexLine extends HiveScalarUdf {

  @Override
  protected Definition<ScalarFunction> definition() {
    return IndexLineFunction.DEFINITION;
  }
}
