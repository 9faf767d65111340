package forage.core.group;

import forage.core.function.Aggregation;
import forage.core.function.Definition;
import forage.core.function.Signature;
import forage.core.value.Kind;
import java.util.Arrays;
import java.util.List;

/** The functions for cogroup. */
public final class GroupFunctions {
  public static final Definition<Aggregation<?>> COGROUP_AGG =
      Definition.aggregate(
          Signature.of(
                  "cogroup_agg",
                  "CoGroupAgg",
                  "Computes EMPTY, AVG, COUNT, SUM, MIN and MAX over the rows that several inputs"
                      + " have for one key. In Pig the data arguments are a COGROUP's key and bags.")
              .argument(
                  "input", "the name of the row's input, as text", t -> t.kind() == Kind.STRING)
              .argument(
                  "columns",
                  "a struct whose fields are named input.column",
                  t -> t.kind() == Kind.STRUCT)
              .repeated("mapping", "one column of the result, " + Mapping.SYNTAX)
              .options(CogroupSpec.OPTIONS)
              .returns(
                  "A struct with a field for each mapping, or null for a group that lacks an inner"
                      + " input. In Pig, FLATTEN gives the columns and drops such a group."),
          TaggedRows::new);

  private GroupFunctions() {}

  public static List<Definition<?>> all() {
    return Arrays.asList(COGROUP_AGG);
  }
}
