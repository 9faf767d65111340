package forage.jobs.parameter;

import forage.core.options.Option;
import java.util.List;

/** The parameters that name a table and one of its partitions. */
public sealed interface Location permits Source, Sink {
  Option<String> table();

  Option<Partition> partition();

  /** What the table holds, in a few words, such as "the index". */
  String what();

  /** Whether a shipped script, which cannot tell if the table has partitions, takes it whole. */
  boolean shipsWhole();

  /** All of its parameters, the table's name first. */
  List<Option<?>> parameters();

  /** Whether a script with these arguments names a partition of it. */
  default boolean isPartitioned(Arguments arguments) {
    return arguments.isOpen() ? !shipsWhole() : arguments.has(partition());
  }
}
