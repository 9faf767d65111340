package forage.hive;

import forage.core.function.Definition;
import forage.core.function.TableFunction;
import forage.core.join.JoinFunctions;
import forage.hive.internal.Help;
import forage.hive.internal.HiveTableUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code join_external}: the rows of a table in files that match a key. */
@Description(
    name = "join_external",
    value = Help.JOIN_EXTERNAL,
    extended = Help.JOIN_EXTERNAL_DETAILS)
public final class JoinExternal extends HiveTableUdf {
  @Override
  protected Definition<TableFunction> definition() {
    return JoinFunctions.JOIN_EXTERNAL;
  }
}
