package forage.jobs.parameter;

import forage.core.options.Option;
import java.util.List;

/** The parameters that name a table to read. The loader and the schema are Pig's alone. */
public record Source(
    Option<String> table,
    Option<Partition> partition,
    Option<String> loader,
    Option<String> schema,
    String what,
    boolean shipsWhole)
    implements Location {
  public static final String PIG_STORAGE = "PigStorage()";

  /** inputTableName, inputTablePartitions, loader and inputSchema. */
  public static final Source MAIN = of("input", "loader", "the input");

  /**
   * A further input. The prefix {@code indexInput} gives indexInputTableName,
   * indexInputTablePartitions, indexInputLoader and indexInputSchema.
   */
  public static Source named(String prefix, String what) {
    return of(prefix, prefix + "Loader", what);
  }

  private static Source of(String prefix, String loader, String what) {
    return new Source(
        Option.text(prefix + "TableName", "", "The table that holds " + what + "."),
        Partition.option(prefix + "TablePartitions", "The partition of " + what + " to read."),
        Option.text(loader, PIG_STORAGE, "Pig's load function for " + what + "."),
        Option.text(prefix + "Schema", "", "The fields of " + what + " in Pig, as name:type, ..."),
        what,
        /* shipsWhole= */ false);
  }

  public Source shippedWhole() {
    return new Source(table, partition, loader, schema, what, /* shipsWhole= */ true);
  }

  /** This source with other defaults for Pig, for a table whose layout the job knows. */
  public Source withDefaults(String defaultLoader, String defaultSchema) {
    return new Source(
        table,
        partition,
        Option.text(loader.name(), defaultLoader, loader.help()),
        Option.text(schema.name(), defaultSchema, schema.help()),
        what,
        shipsWhole);
  }

  @Override
  public List<Option<?>> parameters() {
    return List.of(table, partition, loader, schema);
  }
}
