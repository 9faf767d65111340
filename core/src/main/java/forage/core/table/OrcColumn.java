package forage.core.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.ZoneOffset.UTC;

import forage.core.value.DataType;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import org.apache.orc.TypeDescription;
import org.apache.orc.storage.ql.exec.vector.BytesColumnVector;
import org.apache.orc.storage.ql.exec.vector.ColumnVector;
import org.apache.orc.storage.ql.exec.vector.DecimalColumnVector;
import org.apache.orc.storage.ql.exec.vector.DoubleColumnVector;
import org.apache.orc.storage.ql.exec.vector.LongColumnVector;
import org.apache.orc.storage.ql.exec.vector.TimestampColumnVector;
import org.jspecify.annotations.Nullable;

/** The type that an ORC field has here, and how its vectors' values become plain ones. */
final class OrcColumn {
  @FunctionalInterface
  private interface Decoder {
    Object decode(ColumnVector vector, int row);
  }

  private final DataType type;
  private final Decoder decoder;

  private OrcColumn(DataType type, Decoder decoder) {
    this.type = type;
    this.decoder = decoder;
  }

  DataType type() {
    return type;
  }

  @Nullable Object get(ColumnVector vector, int row) {
    int at = vector.isRepeating ? 0 : row;
    return !vector.noNulls && vector.isNull[at] ? null : decoder.decode(vector, at);
  }

  static OrcColumn of(TypeDescription field) {
    switch (field.getCategory()) {
      case BOOLEAN:
        return new OrcColumn(DataType.BOOLEAN, (v, row) -> longAt(v, row) != 0);
      case BYTE:
      case SHORT:
      case INT:
        return new OrcColumn(DataType.INT, (v, row) -> (int) longAt(v, row));
      case LONG:
        return new OrcColumn(DataType.BIGINT, OrcColumn::longAt);
      case FLOAT:
        return new OrcColumn(DataType.FLOAT, (v, row) -> (float) doubleAt(v, row));
      case DOUBLE:
        return new OrcColumn(DataType.DOUBLE, OrcColumn::doubleAt);
      case DECIMAL:
        return decimal(field.getPrecision(), field.getScale());
      case STRING:
      case VARCHAR:
      case CHAR:
        return new OrcColumn(DataType.STRING, OrcColumn::stringAt);
      case BINARY:
        return new OrcColumn(DataType.BINARY, OrcColumn::bytesAt);
      case DATE:
        return new OrcColumn(DataType.DATE, (v, row) -> LocalDate.ofEpochDay(longAt(v, row)));
      case TIMESTAMP:
      case TIMESTAMP_INSTANT:
        return new OrcColumn(DataType.TIMESTAMP, OrcColumn::timestampAt);
      default:
        return new OrcColumn(TypedRows.UNREADABLE, (v, row) -> v);
    }
  }

  /** ORC drops trailing zeros, which the other formats keep. */
  private static OrcColumn decimal(int precision, int scale) {
    return new OrcColumn(
        DataType.decimal(precision, scale),
        (v, row) ->
            ((DecimalColumnVector) v)
                .vector[row]
                .getHiveDecimal()
                .bigDecimalValue()
                .setScale(scale, RoundingMode.HALF_UP));
  }

  private static long longAt(ColumnVector vector, int row) {
    return ((LongColumnVector) vector).vector[row];
  }

  private static double doubleAt(ColumnVector vector, int row) {
    return ((DoubleColumnVector) vector).vector[row];
  }

  private static String stringAt(ColumnVector vector, int row) {
    BytesColumnVector bytes = (BytesColumnVector) vector;
    return bytes.length[row] == 0
        ? ""
        : new String(bytes.vector[row], bytes.start[row], bytes.length[row], UTF_8);
  }

  private static byte[] bytesAt(ColumnVector vector, int row) {
    BytesColumnVector bytes = (BytesColumnVector) vector;
    return bytes.length[row] == 0
        ? new byte[0]
        : Arrays.copyOfRange(
            bytes.vector[row], bytes.start[row], bytes.start[row] + bytes.length[row]);
  }

  private static LocalDateTime timestampAt(ColumnVector vector, int row) {
    TimestampColumnVector times = (TimestampColumnVector) vector;
    // ORC's C++ writer stores a time before 1970 as the next second, less some nanoseconds.
    int nanos = times.nanos[row];
    long millis = times.time[row] - nanos / 1_000_000;
    return LocalDateTime.ofEpochSecond(Math.floorDiv(millis, 1000L), 0, UTC).plusNanos(nanos);
  }
}
