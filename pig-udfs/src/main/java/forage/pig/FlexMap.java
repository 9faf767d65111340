package forage.pig;

import forage.core.flex.FlexMapFunction;
import forage.pig.internal.PigScalarUdf;
import java.util.Map;

/**
 * Flattens a record into a map of text.
 *
 * <pre>
 * maps = FOREACH events GENERATE forage.pig.FlexMap(json);
 * -- ([type#click,user.id#17])
 * </pre>
 */
public final class FlexMap extends PigScalarUdf<Map<String, String>> {
  public FlexMap() {
    this(new String[0]);
  }

  public FlexMap(String... options) {
    super(FlexMapFunction.DEFINITION, mapClass(), options);
  }

  @SuppressWarnings("unchecked") // A class literal cannot have type arguments.
  private static Class<Map<String, String>> mapClass() {
    return (Class<Map<String, String>>) (Class<?>) Map.class;
  }
}
