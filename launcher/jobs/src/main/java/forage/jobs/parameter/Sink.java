package forage.jobs.parameter;

import forage.core.options.Option;
import java.util.List;

/** The parameters that name a table to write. The storer is Pig's alone. */
public record Sink(
    Option<String> table,
    Option<Partition> partition,
    Option<String> storer,
    String what,
    boolean shipsWhole)
    implements Location {
  /** outputTableName, outputTablePartition and storer. */
  public static final Sink MAIN = of("output", "storer", "the result");

  /**
   * A further output. The prefix {@code indexOutput} gives indexOutputTableName,
   * indexOutputTablePartition and indexOutputStorer.
   */
  public static Sink named(String prefix, String what) {
    return of(prefix, prefix + "Storer", what);
  }

  private static Sink of(String prefix, String storer, String what) {
    return new Sink(
        Option.text(prefix + "TableName", "", "The table that receives " + what + "."),
        Partition.option(prefix + "TablePartition", "The partition that " + what + " replaces."),
        Option.text(storer, Source.PIG_STORAGE, "Pig's store function for " + what + "."),
        what,
        /* shipsWhole= */ false);
  }

  public Sink shippedWhole() {
    return new Sink(table, partition, storer, what, /* shipsWhole= */ true);
  }

  /** This sink with another default for Pig, for rows that PigStorage cannot hold. */
  public Sink withDefault(String defaultStorer) {
    return new Sink(
        table,
        partition,
        Option.text(storer.name(), defaultStorer, storer.help()),
        what,
        shipsWhole);
  }

  @Override
  public List<Option<?>> parameters() {
    return List.of(table, partition, storer);
  }
}
