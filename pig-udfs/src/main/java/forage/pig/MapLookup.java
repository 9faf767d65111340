package forage.pig;

import forage.pig.internal.ScalarUdf;

/**
 * Gives a map's value for a key, in its exact case or else in any.
 *
 * <pre>
 * ids = FOREACH events GENERATE forage.pig.MapLookup(forage.pig.FlexMap(json), 'USER.ID');
 * -- (17)
 * </pre>
 */
public final class MapLookup extends ScalarUdf<Object> {
  public MapLookup() {
    this(new String[0]);
  }

  public MapLookup(String... options) {
    super(forage.core.flex.MapLookup.DEFINITION, Object.class, options);
  }
}
