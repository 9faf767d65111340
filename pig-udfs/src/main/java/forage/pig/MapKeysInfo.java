package forage.pig;

import forage.core.flex.MapKeysInfoFunction;
import forage.pig.internal.PigTableUdf;

/**
 * Lists a record's keys, as Vertica's MAPKEYSINFO does.
 *
 * <pre>
 * info = FOREACH events GENERATE FLATTEN(forage.pig.MapKeysInfo(json));
 * -- (type,5,116,1,0)
 * -- (user.id,2,116,1,1)
 * </pre>
 *
 * <p>Put a FILTER between a FLATTEN of this function and a LIMIT: Pig's LIMIT counts each empty bag
 * as a row, and so gives too few.
 */
public final class MapKeysInfo extends PigTableUdf {
  public MapKeysInfo() {
    this(new String[0]);
  }

  public MapKeysInfo(String... options) {
    super(MapKeysInfoFunction.DEFINITION, options);
  }
}
