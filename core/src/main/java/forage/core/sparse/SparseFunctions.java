package forage.core.sparse;

import forage.core.function.Definition;
import java.util.Arrays;
import java.util.List;

/** The functions for sparse rows. */
public final class SparseFunctions {
  private SparseFunctions() {}

  public static List<Definition<?>> all() {
    return Arrays.asList(
        TripleToKv.DEFINITION,
        KvToTriple.DEFINITION,
        TableToKv.DEFINITION,
        KvToTable.DEFINITION,
        IndexLine.DEFINITION,
        LibsvmLine.DEFINITION,
        FeatureMapLine.DEFINITION);
  }
}
