package forage.hive;

import forage.core.function.Definition;
import forage.core.function.TableFunction;
import forage.hive.internal.TableUdf;

/**
 * {@code flex_diff}: the drift from an approved keys table to a newer one.
 *
 * <pre>
 * SELECT flex_diff(approved, today) FROM profiles;
 * -- user.id  does_not_fit  bigint  string  true
 * </pre>
 */
public final class FlexDiff extends TableUdf {
  @Override
  protected Definition<TableFunction> definition() {
    return forage.core.flex.FlexDiff.DEFINITION;
  }
}
