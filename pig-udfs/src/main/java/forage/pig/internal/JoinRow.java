package forage.pig.internal;

import forage.core.join.JoinFunctions;

/** {@code JoinExternal} for the macro and the job. It takes a whole row, to see its names. */
public final class JoinRow extends PigTableUdf {
  public JoinRow(String... pathAndOptions) {
    super(JoinFunctions.JOIN_ROW, MacroOptions.expand(pathAndOptions));
  }

  /** FLATTEN always puts the bag's name before each field's, and "null" if there is none. */
  @Override
  String alias() {
    return "external";
  }
}
