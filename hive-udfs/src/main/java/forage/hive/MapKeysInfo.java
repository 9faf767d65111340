package forage.hive;

import forage.core.flex.MapKeysInfoFunction;
import forage.core.function.Definition;
import forage.core.function.TableFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveTableUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code map_keys_info}: a row for each key of a record, as in Vertica. */
@Description(
    name = "map_keys_info",
    value = Help.MAP_KEYS_INFO,
    extended = Help.MAP_KEYS_INFO_DETAILS)
public final class MapKeysInfo extends HiveTableUdf {
  @Override
  protected Definition<TableFunction> definition() {
    return MapKeysInfoFunction.DEFINITION;
  }
}
