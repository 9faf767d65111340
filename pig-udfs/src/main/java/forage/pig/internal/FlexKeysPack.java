package forage.pig.internal;

import forage.core.flex.FlexKeysFunction;

/** The mapper's half of {@code flex_keys}. It takes (marker, group, record). */
public final class FlexKeysPack extends PackingUdf {
  public FlexKeysPack() {
    this(new String[0]);
  }

  public FlexKeysPack(String... options) {
    super(FlexKeysFunction.DEFINITION, MacroOptions.expand(options));
  }
}
