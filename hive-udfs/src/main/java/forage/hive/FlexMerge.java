package forage.hive;

import forage.core.flex.FlexMergeFunction;
import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveScalarUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code flex_merge}: an approved keys table and a newer one as one. */
@Description(name = "flex_merge", value = Help.FLEX_MERGE, extended = Help.FLEX_MERGE_DETAILS)
public final class FlexMerge extends HiveScalarUdf {
  @Override
  protected Definition<ScalarFunction> definition() {
    return FlexMergeFunction.DEFINITION;
  }
}
