package forage.core.flex;

import forage.core.function.Definition;
import java.util.Arrays;
import java.util.List;

/** The functions for semi-structured records. */
public final class FlexFunctions {
  private FlexFunctions() {}

  public static List<Definition<?>> all() {
    return Arrays.asList(
        FlexKeys.DEFINITION,
        FlexTuple.DEFINITION,
        FlexView.DEFINITION,
        FlexDiff.DEFINITION,
        FlexMerge.DEFINITION,
        FlexMap.DEFINITION,
        MapLookup.DEFINITION,
        MapKeysInfo.DEFINITION,
        GuessKeyType.DEFINITION,
        RecordToTriple.DEFINITION);
  }
}
