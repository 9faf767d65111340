package forage.core.join;

import static java.util.stream.Collectors.toList;

import forage.core.options.ColumnSpec;
import forage.core.table.ColumnFinder;
import forage.core.value.Column;
import forage.core.value.Kind;
import forage.core.value.ValueReader;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where the parts of a key lie in a function's argument. */
final class LeftKey {
  private final ValueReader argument;
  private final boolean isStruct;
  private final int[] fields;

  private LeftKey(ValueReader argument, int[] fields) {
    this.argument = argument;
    this.isStruct = argument.type().kind() == Kind.STRUCT;
    this.fields = fields;
  }

  /** The key that is one value, or every field of a struct. */
  static LeftKey whole(ValueReader key) {
    int parts = key.type().kind() == Kind.STRUCT ? key.type().fields().size() : 1;
    return new LeftKey(key, IntStream.range(0, parts).toArray());
  }

  /** The key that is some fields of a row. */
  static LeftKey within(ValueReader row, List<ColumnSpec> on) {
    List<String> keys = on.stream().map(ColumnSpec::key).collect(toList());
    return new LeftKey(row, new ColumnFinder(namesOf(row)).indexesOf(keys, "the input"));
  }

  static List<String> namesOf(ValueReader row) {
    return row.type().fields().stream().map(Column::name).collect(toList());
  }

  int size() {
    return fields.length;
  }

  ValueReader reader(int part) {
    return isStruct ? argument.fieldReader(fields[part]) : argument;
  }

  /** Every part of a null struct is null. */
  @Nullable Object part(@Nullable Object value, int part) {
    return isStruct && value != null ? argument.field(value, fields[part]) : value;
  }
}
