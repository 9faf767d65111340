package forage.core.publish;

import static java.util.stream.Collectors.toList;

import forage.core.ForageException;
import java.util.List;
import java.util.function.Function;

/**
 * A job never harms what it reads: an output may not be, contain or lie in an input or another
 * output. The one exception is a table that the output extends, which it may replace exactly.
 */
public final class OverlapRule {
  private OverlapRule() {}

  /**
   * Refuses a job that breaks the rule.
   *
   * @param places finds where a table lies: at one place, or at each match of a glob
   */
  public static void check(List<JobTable> tables, Function<JobTable, List<Place>> places) {
    List<List<Place>> found = tables.stream().map(places).collect(toList());
    for (int output = 0; output < tables.size(); output++) {
      for (int other = 0; other < tables.size(); other++) {
        if (other != output && tables.get(output).role().isWritten()) {
          for (Place written : found.get(output)) {
            for (Place place : found.get(other)) {
              check(written, place, tables.get(other), extendedBy(tables, other) == output);
            }
          }
        }
      }
    }
  }

  private static void check(Place output, Place other, JobTable table, boolean isExtended) {
    boolean around = output.contains(other);
    boolean inside = other.contains(output);
    if ((around || inside) && !(around && inside && isExtended)) {
      throw new ForageException(
          String.format(
              "the output %s %s the %s %s, so writing one would destroy the other. Give the output"
                  + " a place of its own.",
              output,
              around ? (inside ? "is" : "contains") : "lies in",
              table.role().isWritten() ? "output" : "input",
              other));
    }
  }

  /** The position of the output that extends a table, which is listed before it; or else -1. */
  private static int extendedBy(List<JobTable> tables, int table) {
    int output = tables.get(table).role().isExtended() ? table : -1;
    while (output >= 0 && !tables.get(output).role().isWritten()) {
      output--;
    }
    return output;
  }
}
