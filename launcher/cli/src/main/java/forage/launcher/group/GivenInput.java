package forage.launcher.group;

import static java.util.stream.Collectors.joining;

import forage.core.script.PigText;
import forage.core.table.TableOptions;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.jobs.group.JobInput;
import forage.jobs.parameter.Arguments;
import forage.jobs.parameter.Source;
import forage.jobs.script.Language;
import forage.launcher.command.UsageException;
import java.util.List;

/**
 * One input as the flags give it. What they leave out is empty.
 *
 * @param place its file, or in a printed script its table
 * @param source the script's parameters for it
 */
record GivenInput(
    String name, String place, Source source, String schema, String partition, String loader) {

  /** This input as a cluster's table, of which nothing is known but the schema, if that. */
  JobInput asTable(Language language) {
    List<Column> columns = columns(language);
    return new JobInput(name, source, columns, columns.stream().map(Column::name).toList());
  }

  /** Adds the parameters by which a printed script finds the table. */
  Arguments describeTable(Arguments arguments, Language language) {
    Arguments described = arguments.with(source.table(), place).with(source.partition(), partition);
    if (language == Language.HIVE) {
      return described;
    } else if (schema.isEmpty() && loader.isEmpty()) {
      throw new UsageException(
          "Pig needs the columns of %1$s. Give --schema %1$s=name:type,... or a --loader that knows them."
              .formatted(name));
    }
    String fields =
        columns(language).stream()
            .map(column -> PigText.identifier(column.name()) + ":" + column.type().pigName())
            .collect(joining(", "));
    return described.with(source.loader(), loader).with(source.schema(), fields);
  }

  /** A column with no type is text in Pig, and in Hive whatever its table declares. */
  private List<Column> columns(Language language) {
    DataType untyped = language == Language.PIG ? DataType.STRING : DataType.NULL;
    return schema.isEmpty()
        ? List.of()
        : TableOptions.SCHEMA.parse(schema).stream()
            .map(column -> new Column(column.key(), column.type().orElse(untyped)))
            .toList();
  }
}
