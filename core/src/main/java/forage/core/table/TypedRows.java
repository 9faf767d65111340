package forage.core.table;

import forage.core.value.Column;
import forage.core.value.DataType;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of a file that declares its columns. A column that is wanted twice is read once. */
abstract class TypedRows implements FileRows {
  /** Stands for every type that cannot be read: a nested one, or one that an engine lacks. */
  static final DataType UNREADABLE = DataType.struct();

  private final TableFile file;
  private final DataType[] types;
  private final int[] fields;
  private final int[] fieldOfColumn;
  private long row;

  TypedRows(TableFile file, List<Column> inFile, List<String> wanted) {
    int[] places = new ColumnFinder(Table.namesOf(inFile)).indexesOf(wanted, file);
    int[] distinct = Arrays.stream(places).distinct().sorted().toArray();
    this.file = file;
    this.types =
        Arrays.stream(places)
            .mapToObj(place -> Table.flat(inFile.get(place), file).type())
            .toArray(DataType[]::new);
    this.fields = distinct;
    this.fieldOfColumn = Arrays.stream(places).map(p -> Arrays.binarySearch(distinct, p)).toArray();
  }

  /** The places in the file's schema of the fields to read, ascending. */
  final IntStream fields() {
    return Arrays.stream(fields);
  }

  abstract boolean advance() throws IOException;

  /** The current row's value in one of {@link #fields}, which are numbered from 0. */
  abstract @Nullable Object value(int field);

  @Override
  public final boolean next() throws IOException {
    row++;
    return advance();
  }

  @Override
  public final @Nullable Object cell(int column) {
    return value(fieldOfColumn[column]);
  }

  @Override
  public final DataType type(int column) {
    return types[column];
  }

  @Override
  public final CellForm form(int column) {
    return CellForm.TYPED;
  }

  @Override
  public final String place() {
    return file + ", row " + row;
  }
}
