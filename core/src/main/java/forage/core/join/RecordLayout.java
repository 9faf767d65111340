package forage.core.join;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.options.ColumnSpec;
import forage.core.table.RowCursor;
import forage.core.value.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An external row as a record: the key's parts, then each returned column that is not one. */
final class RecordLayout {
  private final KeyPart[] key;
  private final List<Column> stored = new ArrayList<>();
  private final RecordField[] fields;
  private final int[] fieldOfReturned;
  private final @Nullable Object[] values;

  /**
   * Lays a record out.
   *
   * @param returned under the files' names
   */
  RecordLayout(List<KeyPart> key, List<Column> returned) {
    List<RecordField> all = new ArrayList<>();
    for (KeyPart part : key) {
      stored.add(part.external());
      all.add(part.field());
    }
    this.fieldOfReturned = new int[returned.size()];
    for (int i = 0; i < fieldOfReturned.length; i++) {
      Column column = returned.get(i);
      int part = stored.subList(0, key.size()).indexOf(column);
      if (part >= 0 && key.get(part).holds(column)) {
        fieldOfReturned[i] = part;
      } else {
        fieldOfReturned[i] = all.size();
        stored.add(column);
        all.add(RecordField.of(column.type()));
      }
    }
    this.key = key.toArray(new KeyPart[0]);
    this.fields = all.toArray(new RecordField[0]);
    this.values = new Object[fields.length];
  }

  /** The columns to read from the files. */
  List<Column> stored() {
    return stored;
  }

  /** Packs the current row's key, and says whether it is free of nulls. */
  boolean writeKey(RowCursor row, ByteWriter out) {
    boolean whole = true;
    for (int i = 0; i < key.length; i++) {
      Object cell = row.get(i);
      whole &= cell != null;
      key[i].writeExternal(cell, out);
    }
    return whole;
  }

  void writeRest(RowCursor row, ByteWriter out) {
    for (int i = key.length; i < fields.length; i++) {
      fields[i].write(row.get(i), out);
    }
  }

  /** Unpacks a record into the returned columns. */
  void read(ByteReader record, @Nullable Object[] returned) {
    for (int i = 0; i < fields.length; i++) {
      values[i] = fields[i].read(record);
    }
    for (int i = 0; i < returned.length; i++) {
      returned[i] = values[fieldOfReturned[i]];
    }
  }

  /** Equal for layouts that pack a table into the same records. */
  @Override
  public String toString() {
    return Arrays.toString(key)
        + stored.stream()
            .map(column -> new ColumnSpec(column.name(), column.type(), null))
            .collect(Collectors.toList());
  }
}
