package forage.hive;

import forage.core.flex.FlexViewFunction;
import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveScalarUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code flex_view}: the script that shows the keys of a keys table as columns. */
@Description(name = "flex_view", value = Help.FLEX_VIEW, extended = Help.FLEX_VIEW_DETAILS)
public final class FlexView extends HiveScalarUdf {
  @Override
  protected Definition<ScalarFunction> definition() {
    return FlexViewFunction.DEFINITION;
  }
}
