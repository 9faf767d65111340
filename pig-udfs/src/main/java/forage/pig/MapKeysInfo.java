package forage.pig;

import forage.pig.internal.TableUdf;

/**
 * Lists a record's keys, as Vertica's MAPKEYSINFO does.
 *
 * <pre>
 * info = FOREACH events GENERATE FLATTEN(forage.pig.MapKeysInfo(json));
 * -- (type,5,116,1,0)
 * -- (user.id,2,116,1,1)
 * </pre>
 */
public final class MapKeysInfo extends TableUdf {
  public MapKeysInfo() {
    this(new String[0]);
  }

  public MapKeysInfo(String... options) {
    super(forage.core.flex.MapKeysInfo.DEFINITION, options);
  }
}
