package forage.launcher.script;

import forage.core.options.Option;
import java.util.List;
import java.util.Optional;

/** The parameters that name a table to write. The storer is Pig's alone. */
public record Sink(
    Option<String> table, Optional<Option<Partition>> partition, Option<String> storer) {
  /** outputTableName, outputTablePartition and storer. */
  public static final Sink MAIN = of("output", "storer", "the result");

  /**
   * A further output. The prefix {@code indexOutput} gives indexOutputTableName,
   * indexOutputTablePartition and indexOutputStorer.
   *
   * @param what the table in a few words, such as "the index"
   */
  public static Sink named(String prefix, String what) {
    return of(prefix, prefix + "Storer", what);
  }

  private static Sink of(String prefix, String storer, String what) {
    return new Sink(
        Option.text(prefix + "TableName", "", "The table that receives " + what + "."),
        Optional.of(
            Partition.option(
                prefix + "TablePartition", "The partition that " + what + " replaces.")),
        Option.text(storer, Source.PIG_STORAGE, "Pig's store function for " + what + "."));
  }

  /** This sink without a partition parameter: the table is replaced whole. */
  public Sink unpartitioned() {
    return new Sink(table, Optional.empty(), storer);
  }

  public List<Option<?>> parameters() {
    return partition
        .map(option -> List.<Option<?>>of(table, option, storer))
        .orElse(List.of(table, storer));
  }
}
