package forage.hive;

import forage.core.flex.FlexDiffFunction;
import forage.core.function.Definition;
import forage.core.function.TableFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveTableUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code flex_diff}: the drift from an approved keys table to a newer one. */
@Description(name = "flex_diff", value = Help.FLEX_DIFF, extended = Help.FLEX_DIFF_DETAILS)
public final class FlexDiff extends HiveTableUdf {
  @Override
  protected Definition<TableFunction> definition() {
    return FlexDiffFunction.DEFINITION;
  }
}
