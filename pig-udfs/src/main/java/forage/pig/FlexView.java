package forage.pig;

import forage.core.flex.FlexViewFunction;
import forage.pig.internal.PigScalarUdf;

/**
 * Writes the script that shows the keys of a keys table as columns.
 *
 * <pre>
 * DEFINE View forage.pig.FlexView('table=events', 'column=json', 'language=pig');
 * script = FOREACH (GROUP keys ALL) GENERATE View(keys);
 * </pre>
 */
public final class FlexView extends PigScalarUdf<String> {
  public FlexView() {
    this(new String[0]);
  }

  public FlexView(String... options) {
    super(FlexViewFunction.DEFINITION, String.class, options);
  }
}
