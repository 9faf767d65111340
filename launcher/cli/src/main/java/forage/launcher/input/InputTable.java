package forage.launcher.input;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.bytes.Bytes;
import forage.core.table.ColumnTyper;
import forage.core.table.RowCursor;
import forage.core.table.Table;
import forage.core.table.TableFiles;
import forage.core.table.TableOptions;
import forage.core.types.TextParser;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.core.value.Kind;
import forage.launcher.input.Wanted.Role;
import forage.launcher.input.Wanted.Wish;
import forage.launcher.stage.StagedTable;
import forage.launcher.stage.StagedWriter;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A user's table whose wanted columns have been found. */
public final class InputTable {
  private static final TextParser BIGINT = TextParser.of(DataType.BIGINT);

  private final Table table;
  private final boolean nullsBadValues;

  /** By the file's own spelling of each name, in the order in which they are staged. */
  private final Map<String, Wish> wishes = new LinkedHashMap<>();

  private InputTable(Table table, Wanted wanted) {
    this.table = table;
    this.nullsBadValues = wanted.nullsBadValues();
    if (wanted.isAll()) {
      table.columns().forEach(column -> add(new Wish(column.name(), Role.ANY, Optional.empty())));
    }
    wanted.wishes().forEach(this::add);
  }

  /** Finds the files and the header. A column that is missing is an error already. */
  public static InputTable open(String path, TableOptions options, Wanted wanted) {
    File file = new File(path);
    if (file.exists() && !file.isFile() && !file.isDirectory()) {
      throw new ForageException(
          path + " is a pipe or a device, and an input is read twice. Save it as a file first.");
    }
    List<String> named = wanted.wishes().stream().map(Wish::name).distinct().toList();
    return new InputTable(Table.open(TableFiles.local(path), options, named), wanted);
  }

  private void add(Wish wish) {
    wishes.merge(
        table.flatColumn(wish.name()).name(),
        wish,
        (first, next) -> first.role().compareTo(next.role()) < 0 ? next : first);
  }

  /** Types the columns, and copies the rows to a new folder. */
  public StagedInput stage(Path folder) {
    List<Column> columns = typed();
    StagedTable staged = new StagedTable(folder, StagedInput.safe(columns));
    try (RowCursor rows = table.read(columns);
        StagedWriter writer = staged.writer()) {
      long badValues = 0;
      @Nullable Object[] cells = new Object[columns.size()];
      List<@Nullable Object> row = Arrays.asList(cells);
      while (rows.next()) {
        for (int i = 0; i < cells.length; i++) {
          try {
            cells[i] = rows.get(i);
          } catch (ForageException misfit) {
            if (!nullsBadValues) {
              throw misfit;
            }
            cells[i] = null;
            badValues++;
          }
        }
        writer.write(row);
      }
      Map<String, Long> skipped = new LinkedHashMap<>();
      skipped.put("blank rows skipped", rows.skipped().blankRows());
      skipped.put("bad rows skipped", rows.skipped().badRows());
      skipped.put("bad values read as null", badValues);
      skipped.values().removeIf(count -> count == 0);
      return new StagedInput(table, columns, staged, writer.count(), skipped);
    }
  }

  private List<Column> typed() {
    List<String> guessed = namesWith(Role.ANY, Role.KEY, Role.NUMBER, Role.LONG_OR_DOUBLE);
    Map<String, DataType> guesses = new LinkedHashMap<>();
    ColumnTyper.type(table, guessed, namesWith(Role.KEY))
        .forEach(column -> guesses.put(column.name(), column.type()));
    return wishes.entrySet().stream()
        .map(entry -> new Column(entry.getKey(), typeOf(entry.getKey(), entry.getValue(), guesses)))
        .toList();
  }

  private List<String> namesWith(Role... roles) {
    return wishes.entrySet().stream()
        .filter(entry -> List.of(roles).contains(entry.getValue().role()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private DataType typeOf(String name, Wish wish, Map<String, DataType> guesses) {
    DataType type = wish.type().orElseGet(() -> guesses.getOrDefault(name, DataType.STRING));
    boolean numeric = wish.role() == Role.NUMBER || wish.role() == Role.LONG_OR_DOUBLE;
    if (!numeric || table.declaresType(name)) {
      return type;
    } else if (type.kind() == Kind.DECIMAL && wish.role() == Role.LONG_OR_DOUBLE) {
      // An integer beyond bigint is then a bad value, where a double would change it silently.
      return type.scale() == 0 ? DataType.BIGINT : DataType.DOUBLE;
    }
    return type.kind().isNumeric() ? type : typeOfNumbersIn(name);
  }

  /** For a column that should hold numbers and was not guessed to: the type of those it has. */
  private DataType typeOfNumbersIn(String name) {
    boolean integers = true;
    try (RowCursor rows = table.read(List.of(new Column(name, DataType.DOUBLE)))) {
      while (rows.next()) {
        String text = rows.text(0);
        if (text != null && isNumber(rows, text, name)) {
          integers &= BIGINT.parse(Bytes.of(text.trim())) != null;
        }
      }
    }
    return integers ? DataType.BIGINT : DataType.DOUBLE;
  }

  private boolean isNumber(RowCursor rows, String text, String name) {
    try {
      return rows.get(0) != null;
    } catch (ForageException misfit) {
      if (nullsBadValues) {
        return false;
      }
      // The reader's own message has the advice for a decimal comma, and names a lost digit.
      throw text.contains(",") || text.trim().matches("[-+]?\\d+")
          ? misfit
          : new ForageException(
              "%s: %s in column %s is no number."
                  .formatted(rows.place(), quote(text), quote(name)));
    }
  }
}
