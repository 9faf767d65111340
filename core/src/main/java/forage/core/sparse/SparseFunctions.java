package forage.core.sparse;

import forage.core.function.Definition;
import java.util.Arrays;
import java.util.List;

/** The functions for sparse rows. */
public final class SparseFunctions {
  private SparseFunctions() {}

  public static List<Definition<?>> all() {
    return Arrays.asList(
        TripleToKvFunction.DEFINITION,
        KeyIndexFunction.NEW,
        KeyIndexFunction.APPEND,
        KvToTripleFunction.DEFINITION,
        TableToKvFunction.DEFINITION,
        KvToTableFunction.DEFINITION,
        IndexLineFunction.DEFINITION,
        LibsvmLineFunction.DEFINITION,
        FeatureMapFunction.DEFINITION,
        FeatureMapLineFunction.DEFINITION);
  }
}
