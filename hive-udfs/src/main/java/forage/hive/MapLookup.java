package forage.hive;

import forage.core.flex.MapLookupFunction;
import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.hive.internal.Help;
import forage.hive.internal.HiveScalarUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code map_lookup}: a map's value for a key, in its exact case or else in any. */
@Description(name = "map_lookup", value = Help.MAP_LOOKUP, extended = Help.MAP_LOOKUP_DETAILS)
public final class MapLookup extends HiveScalarUdf {
  @Override
  protected Definition<ScalarFunction> definition() {
    return MapLookupFunction.DEFINITION;
  }
}
