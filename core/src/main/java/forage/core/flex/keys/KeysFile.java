package forage.core.flex.keys;

import forage.core.ForageException;
import forage.core.table.RowCursor;
import forage.core.table.Table;
import forage.core.table.TableFiles;
import forage.core.table.TableOptions;
import forage.core.value.Column;
import forage.core.value.DataType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Reads a keys table from files of any format that {@link Table} reads. */
public final class KeysFile {
  /** With a schema, Hive's text needs no header, and a table without rows is still a table. */
  private static final TableOptions OPTIONS =
      TableOptions.parse(TableOptions.SCHEMA.name() + "=" + KeysFormat.COLUMN_NAMES);

  private static final List<Column> AS_TEXT =
      KeysFormat.ROW.fields().stream()
          .map(column -> new Column(column.name(), DataType.STRING))
          .collect(Collectors.toList());

  private KeysFile() {}

  public static KeysTable read(TableFiles files) {
    List<KeyRow> rows = new ArrayList<>();
    try (RowCursor cursor = Table.open(files, OPTIONS, Collections.emptyList()).read(AS_TEXT)) {
      while (cursor.next()) {
        try {
          rows.add(KeysFormat.row(column -> Objects.toString(cursor.text(column), "")));
        } catch (ForageException e) {
          throw e.at(cursor.place());
        }
      }
    }
    return new KeysTable(rows);
  }
}
