package forage.jobs.parameter;

import forage.core.options.Option;
import forage.core.publish.JobTable;
import java.util.List;
import java.util.Optional;

/**
 * What a job does with one of its tables.
 *
 * @param name the parameter that names the table
 * @param location the table's other parameters, which files that a function opens do not have
 */
public record TableUse(JobTable.Role role, Option<String> name, Optional<Location> location) {
  public static TableUse of(JobTable.Role role, Location location) {
    return new TableUse(role, location.table(), Optional.of(location));
  }

  /** Those of the tables that a call names, as it names them. */
  public static List<JobTable> named(List<TableUse> tables, Arguments arguments) {
    return tables.stream()
        .filter(table -> arguments.has(table.name))
        .map(table -> table.named(arguments))
        .toList();
  }

  private JobTable named(Arguments arguments) {
    String folders =
        location
            .map(Location::partition)
            .flatMap(arguments::find)
            .map(Partition::folders)
            .orElse("");
    return new JobTable(
        role, arguments.text(name), List.of(JobTable.PARTITION.name() + "=" + folders));
  }
}
