package forage.pig;

import forage.core.flex.MapLookupFunction;
import forage.pig.internal.PigScalarUdf;

/**
 * Gives a map's value for a key, in its exact case or else in any.
 *
 * <pre>
 * ids = FOREACH events GENERATE forage.pig.MapLookup(forage.pig.FlexMap(json), 'USER.ID');
 * -- (17)
 * </pre>
 */
public final class MapLookup extends PigScalarUdf<Object> {
  public MapLookup() {
    this(new String[0]);
  }

  public MapLookup(String... options) {
    super(MapLookupFunction.DEFINITION, Object.class, options);
  }
}
