package forage.core.table;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.options.ColumnSpec;
import forage.core.value.Column;
import forage.core.value.DataType;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A table in files of any {@link TableKind}. It holds nothing open, and is used by one thread.
 *
 * <pre>{@code
 * Table table = Table.open(TableFiles.local("ages.csv"), TableOptions.DEFAULTS, asList("age"));
 * try (RowCursor rows = table.read(asList(new Column("age", DataType.INT)))) {
 *   while (rows.next()) {
 *     Integer age = (Integer) rows.get(0);
 *   }
 * }
 * }</pre>
 *
 * <p>A name finds the column that has exactly that name, or else the one that differs only in case
 * and outer spaces.
 */
public final class Table {
  private final TableFiles files;
  private final TableOptions options;

  /** The files that are not empty. */
  private final List<TableFile> parts;

  private final TableKind kind;
  private final Format format;
  private final ColumnFinder inSchema;
  private final Map<String, Column> topColumns;
  private @Nullable List<Column> allColumns;
  private @Nullable ColumnFinder inAllColumns;

  private Table(TableFiles files, TableOptions options, List<String> named) {
    this.files = files;
    this.options = options;
    this.parts = withContent(files.files(), options);
    if (parts.isEmpty() && options.schema().isEmpty()) {
      throw new ForageException(files + " is empty.");
    }
    this.kind = kindOf(parts, options);
    this.format = formatOf(kind, options, named);
    this.inSchema =
        new ColumnFinder(
            options.schema().stream().map(ColumnSpec::key).collect(Collectors.toList()));
    this.topColumns = findColumns(false);
  }

  /**
   * Finds the format and the columns, which takes the top of the first file. Files with nothing in
   * them are an error, unless {@code schema} names the columns that they would have.
   *
   * @param named the columns that the call names. They must exist, and they tell the header from
   *     any titles above it
   */
  public static Table open(TableFiles files, TableOptions options, List<String> named) {
    Table table = new Table(files, options, named);
    named.forEach(table::column);
    return table;
  }

  /** Only leading files are opened, to find one that shows the format. */
  private static List<TableFile> withContent(List<TableFile> files, TableOptions options) {
    List<TableFile> parts = new ArrayList<>();
    for (TableFile file : files) {
      if (file.length() > 0 && !(parts.isEmpty() && unpacksToNothing(file, options))) {
        parts.add(file);
      }
    }
    return parts;
  }

  private static boolean unpacksToNothing(TableFile file, TableOptions options) {
    try (InputStream in = file.openContent()) {
      return in.read() < 0;
    } catch (IOException e) {
      throw file.unreadable(e, options);
    }
  }

  /** Whether every file is empty, as a compressed one can be at any length. */
  public static boolean holdsNothing(TableFiles files, TableOptions options) {
    return withContent(files.files(), options).isEmpty();
  }

  /** The kind that {@link #open} would find, for a caller that reads the files itself. */
  public static TableKind kindOf(TableFiles files, TableOptions options) {
    return kindOf(withContent(files.files(), options), options);
  }

  private static TableKind kindOf(List<TableFile> parts, TableOptions options) {
    if (parts.isEmpty()) {
      return TableKind.JSONL;
    }
    TableFile file = parts.get(0);
    try {
      return options.kind() == TableKind.AUTO
          ? TableKind.of(file, !options.schema().isEmpty())
          : options.kind();
    } catch (IOException e) {
      throw file.unreadable(e, options);
    }
  }

  private static Format formatOf(TableKind kind, TableOptions options, List<String> named) {
    switch (kind) {
      case JSONL:
        return new JsonFormat(options);
      case PARQUET:
        return new ParquetFormat();
      case ORC:
        return new OrcFormat();
      default:
        return new DelimitedFormat(kind, options, named);
    }
  }

  /** Never {@link TableKind#AUTO}. */
  public TableKind kind() {
    return kind;
  }

  /** Whether every file is empty, so that only {@code schema} gives the table columns. */
  public boolean isEmpty() {
    return parts.isEmpty();
  }

  /** The size of the files, as they are stored. */
  public long fileBytes() {
    return parts.stream().mapToLong(TableFile::length).sum();
  }

  /**
   * Every column of every file, in order. Those of text files are strings unless {@code schema}
   * types them. For JSON this takes a pass over the records.
   */
  public List<Column> columns() {
    if (allColumns == null) {
      allColumns = Collections.unmodifiableList(new ArrayList<>(findColumns(true).values()));
    }
    return allColumns;
  }

  /** The column that a name finds, as the file spells it. The error lists those that exist. */
  public Column column(String name) {
    Column exact = topColumns.get(name);
    if (exact != null) {
      return exact;
    } else if (inAllColumns == null) {
      inAllColumns = new ColumnFinder(namesOf(columns()));
    }
    return columns().get(inAllColumns.indexOf(name, files));
  }

  /** Whether the file or {@code schema} gives this column its type. */
  public boolean declaresType(String name) {
    return kind.isTyped() || schemaType(column(name).name()).isPresent();
  }

  /**
   * Starts on the rows. Only the wanted columns are read, each as the type that it is given here.
   *
   * @see ColumnTyper
   */
  public RowCursor read(List<Column> wanted) {
    List<Column> columns = new ArrayList<>();
    for (Column column : wanted) {
      columns.add(new Column(flatColumn(column.name()).name(), column.type()));
    }
    return new RowCursor(parts, format, kind, options, columns);
  }

  /** What {@link #read} would make of this column's text, for a caller that has kept the text. */
  public CellParser parser(Column column) {
    return new CellParser(column, kind, options);
  }

  /** As {@link #column}, but refuses what {@link #read} would. */
  public Column flatColumn(String name) {
    return flat(column(name), files);
  }

  static Column flat(Column column, Object source) {
    if (!column.type().kind().isPrimitive()) {
      throw new ForageException(
          source
              + ": column "
              + quote(column.name())
              + " is nested, or of a type that Pig and Hive do not share. Leave it out by naming"
              + " the other columns; in a join, with columnsExt.");
    }
    return column;
  }

  private Map<String, Column> findColumns(boolean all) {
    Map<String, Column> found = new LinkedHashMap<>();
    for (TableFile file : parts) {
      // Part files' headers may differ in case and be the same. Records' keys are exact.
      ColumnFinder earlier =
          new ColumnFinder(
              kind == TableKind.JSONL ? Collections.emptyList() : new ArrayList<>(found.keySet()));
      for (Column column : columnsOf(file, all)) {
        if (!found.containsKey(column.name()) && !earlier.has(column.name())) {
          DataType type = schemaType(column.name()).orElse(column.type());
          found.put(column.name(), new Column(column.name(), type));
        }
      }
      if (!all && !found.isEmpty()) {
        return found;
      }
    }
    ColumnFinder inFiles = new ColumnFinder(new ArrayList<>(found.keySet()));
    for (ColumnSpec declared : options.schema()) {
      if (kind.isTyped()) {
        inFiles.indexOf(declared.key(), files);
      } else if (!inFiles.has(declared.key())) {
        DataType type = declared.type().orElse(DataType.STRING);
        found.put(declared.key(), new Column(declared.key(), type));
      }
    }
    return found;
  }

  private List<Column> columnsOf(TableFile file, boolean all) {
    try {
      return format.columns(file, all);
    } catch (IOException | RuntimeException e) {
      throw file.unreadable(e, options);
    }
  }

  private Optional<DataType> schemaType(String name) {
    return inSchema.has(name)
        ? options.schema().get(inSchema.indexOf(name, "the schema")).type()
        : Optional.empty();
  }

  static List<String> namesOf(List<Column> columns) {
    return columns.stream().map(Column::name).collect(Collectors.toList());
  }

  TableOptions options() {
    return options;
  }

  /** The path, for messages. */
  @Override
  public String toString() {
    return files.toString();
  }
}
