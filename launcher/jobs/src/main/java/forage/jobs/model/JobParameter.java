package forage.jobs.model;

import forage.core.options.Option;
import java.util.List;

/**
 * One of a job's parameters.
 *
 * @param names what a caller may call it, the shortest first. An operand has no name
 */
public record JobParameter(Option<?> option, List<String> names, Scope scope) {
  /** Where a parameter has a meaning. */
  public enum Scope {
    ANY,
    /** Only in a script for a cluster's tables. */
    CLUSTER
  }
}
