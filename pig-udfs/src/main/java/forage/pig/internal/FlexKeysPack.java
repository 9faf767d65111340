package forage.pig.internal;

import forage.core.flex.FlexKeys;

/** The mapper's half of {@code flex_keys}. It takes (marker, group, record). */
public final class FlexKeysPack extends PackingUdf {
  public FlexKeysPack() {
    this(new String[0]);
  }

  public FlexKeysPack(String... options) {
    super(FlexKeys.DEFINITION, MacroOptions.expand(options));
  }
}
