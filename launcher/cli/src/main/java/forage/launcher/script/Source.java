package forage.launcher.script;

import forage.core.options.Option;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The parameters that name a table to read. The loader and the schema are Pig's alone. */
public record Source(
    Option<String> table,
    Optional<Option<Partition>> partition,
    Option<String> loader,
    Option<String> schema) {
  static final String PIG_STORAGE = "PigStorage()";

  /** inputTableName, inputTablePartitions, loader and inputSchema. */
  public static final Source MAIN = of("input", "loader", "the input");

  /**
   * A further input. The prefix {@code indexInput} gives indexInputTableName,
   * indexInputTablePartitions, indexInputLoader and indexInputSchema.
   *
   * @param what the table in a few words, such as "the given index"
   */
  public static Source named(String prefix, String what) {
    return of(prefix, prefix + "Loader", what);
  }

  private static Source of(String prefix, String loader, String what) {
    return new Source(
        Option.text(prefix + "TableName", "", "The table that holds " + what + "."),
        Optional.of(
            Partition.option(prefix + "TablePartitions", "The partition of " + what + " to read.")),
        Option.text(loader, PIG_STORAGE, "Pig's load function for " + what + "."),
        Option.text(prefix + "Schema", "", "The fields of " + what + " in Pig, as name:type, ..."));
  }

  /** This source without a partition parameter: the table is read whole. */
  public Source unpartitioned() {
    return new Source(table, Optional.empty(), loader, schema);
  }

  /** This source with other defaults for Pig, for a table whose layout the job knows. */
  public Source withDefaults(String defaultLoader, String defaultSchema) {
    return new Source(
        table,
        partition,
        Option.text(loader.name(), defaultLoader, loader.help()),
        Option.text(schema.name(), defaultSchema, schema.help()));
  }

  public List<Option<?>> parameters() {
    return Stream.<Optional<? extends Option<?>>>of(
            Optional.of(table), partition, Optional.of(loader), Optional.of(schema))
        .<Option<?>>flatMap(Optional::stream)
        .toList();
  }
}
