package forage.jobs.group;

import forage.core.group.Input;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.jobs.parameter.Source;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One input of the cogroup job.
 *
 * @param name what the mappings call it
 * @param columns its columns as the mappings call them, or none if they are unknown
 * @param tableColumns the same columns as its table calls them
 */
public record JobInput(
    String name, Source source, List<Column> columns, List<String> tableColumns) {
  /** The table's name for a column. One that is unknown is left for the engine to check. */
  String tableColumn(String column) {
    List<String> names = columns.stream().map(Column::name).toList();
    return names.isEmpty() ? column : tableColumns.get(Input.indexOf(name, names, column));
  }

  /** The known columns, under the table's names. */
  DataType tableRow() {
    return DataType.struct(
        IntStream.range(0, columns.size())
            .mapToObj(i -> new Column(tableColumns.get(i), columns.get(i).type()))
            .toList());
  }
}
