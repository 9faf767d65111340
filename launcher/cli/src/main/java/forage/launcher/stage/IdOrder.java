package forage.launcher.stage;

import forage.core.bytes.ByteSort;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import forage.core.bytes.Entries;
import forage.core.sparse.KeyNames;
import forage.core.value.DataType;
import forage.core.value.PlainReader;
import forage.wire.LineDecoder;
import forage.wire.Struct;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a staged table in ascending order of its first column, as an engine's shuffle would sort
 * it: null first, numbers by value with NaN last, and anything else by the bytes of its text.
 */
public final class IdOrder {
  private static final long MOST_HELD_BYTES = 256 << 20;

  // The first byte of a row's sort key.
  private static final int NULL = 0;
  private static final int BELOW_ALL = 1;
  private static final int NAMED = 2;
  private static final int ABOVE_ALL = 3;
  private static final int NOT_A_NUMBER = 4;

  private final StagedTable table;
  private final DataType type;
  private final KeyNames names;
  private final long budget;

  public IdOrder(StagedTable table) {
    this(table, Math.min(MOST_HELD_BYTES, Runtime.getRuntime().maxMemory() / 4));
  }

  /** Rows beyond {@code budget} bytes of heap wait in a temporary file. */
  IdOrder(StagedTable table, long budget) {
    this.table = table;
    this.type = table.columns().get(0).type();
    this.names = new KeyNames(new PlainReader(type));
    this.budget = budget;
  }

  /** As {@link StagedTable#forEachRow}, in order. */
  public void forEachRow(Consumer<List<@Nullable Object>> action) {
    ByteSort sort = new ByteSort();
    try (StagedReader rows = new StagedReader(table.folder())) {
      ByteWriter key = new ByteWriter();
      for (Struct row = rows.next(); row != null; row = rows.next()) {
        key.clear();
        writeSortable(Conformance.row(table.columns(), row).get(0), key);
        sort.add(key.bytes(), rows.line());
        if (sort.heldBytes() > budget) {
          sort.spill();
        }
      }
      for (Entries sorted = sort.sorted(); sorted.next(); ) {
        byte[] line = sorted.value().copy();
        action.accept(Conformance.row(table.columns(), LineDecoder.decode(line, line.length)));
      }
    } finally {
      sort.clear();
    }
  }

  private void writeSortable(@Nullable Object id, ByteWriter key) {
    Bytes name = names.ofNullable(id);
    if (name != null) {
      key.writeByte(NAMED);
      KeyNames.writeSortable(name.copy(), type, key);
    } else if (id instanceof Number number) {
      double value = number.doubleValue();
      key.writeByte(Double.isNaN(value) ? NOT_A_NUMBER : value < 0 ? BELOW_ALL : ABOVE_ALL);
    } else {
      key.writeByte(NULL);
    }
  }
}
