package forage.core.table;

import static java.time.ZoneOffset.UTC;

import forage.core.value.DataType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.apache.orc.impl.DateUtils;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** The type that a Parquet field has here, and how its stored values become plain ones. */
final class ParquetColumn {
  private static final int JULIAN_DAY_OF_EPOCH = 2_440_588;
  private static final ParquetColumn UNREADABLE =
      new ParquetColumn(TypedRows.UNREADABLE, ColumnReader::getBinary);

  private final DataType type;
  private final Function<ColumnReader, Object> decoder;

  private ParquetColumn(DataType type, Function<ColumnReader, Object> decoder) {
    this.type = type;
    this.decoder = decoder;
  }

  DataType type() {
    return type;
  }

  /** Takes the next row's value from this column's chunk. */
  @Nullable Object next(ColumnReader chunk) {
    boolean present =
        chunk.getCurrentDefinitionLevel() == chunk.getDescriptor().getMaxDefinitionLevel();
    Object value = present ? decoder.apply(chunk) : null;
    chunk.consume();
    return value;
  }

  static ParquetColumn of(Type field, FileMetaData footer) {
    if (!field.isPrimitive() || field.isRepetition(Type.Repetition.REPEATED)) {
      return UNREADABLE;
    }
    PrimitiveTypeName stored = field.asPrimitiveType().getPrimitiveTypeName();
    LogicalTypeAnnotation logical = field.getLogicalTypeAnnotation();
    Map<String, String> notes = footer.getKeyValueMetaData();
    if (logical == null) {
      return plain(stored, notes);
    } else if (logical instanceof IntLogicalTypeAnnotation) {
      IntLogicalTypeAnnotation integer = (IntLogicalTypeAnnotation) logical;
      return integer.isSigned() || integer.getBitWidth() < Integer.SIZE
          ? plain(stored, notes)
          : unsigned(stored);
    } else if (logical instanceof DecimalLogicalTypeAnnotation) {
      return decimal((DecimalLogicalTypeAnnotation) logical, stored);
    } else if (logical instanceof TimestampLogicalTypeAnnotation) {
      return timestamp((TimestampLogicalTypeAnnotation) logical, notes);
    } else if (logical.equals(LogicalTypeAnnotation.dateType())) {
      IntFunction<LocalDate> calendar = calendar(notes);
      return new ParquetColumn(DataType.DATE, in -> calendar.apply(in.getInteger()));
    } else if (logical.equals(LogicalTypeAnnotation.uuidType())) {
      return new ParquetColumn(DataType.STRING, in -> uuid(in.getBinary().toByteBuffer()));
    }
    boolean text =
        logical.equals(LogicalTypeAnnotation.stringType())
            || logical.equals(LogicalTypeAnnotation.enumType())
            || logical.equals(LogicalTypeAnnotation.jsonType());
    return text
        ? new ParquetColumn(DataType.STRING, in -> in.getBinary().toStringUsingUTF8())
        : UNREADABLE;
  }

  private static ParquetColumn plain(PrimitiveTypeName stored, Map<String, String> notes) {
    switch (stored) {
      case BOOLEAN:
        return new ParquetColumn(DataType.BOOLEAN, ColumnReader::getBoolean);
      case INT32:
        return new ParquetColumn(DataType.INT, ColumnReader::getInteger);
      case INT64:
        return new ParquetColumn(DataType.BIGINT, ColumnReader::getLong);
      case FLOAT:
        return new ParquetColumn(DataType.FLOAT, ColumnReader::getFloat);
      case DOUBLE:
        return new ParquetColumn(DataType.DOUBLE, ColumnReader::getDouble);
      case INT96:
        return hiveTimestamp(notes);
      default:
        return new ParquetColumn(DataType.BINARY, in -> in.getBinary().getBytes());
    }
  }

  private static ParquetColumn unsigned(PrimitiveTypeName stored) {
    return stored == PrimitiveTypeName.INT32
        ? new ParquetColumn(DataType.BIGINT, in -> Integer.toUnsignedLong(in.getInteger()))
        : new ParquetColumn(
            DataType.decimal(20, 0), in -> new BigDecimal(Long.toUnsignedString(in.getLong())));
  }

  private static ParquetColumn decimal(
      DecimalLogicalTypeAnnotation logical, PrimitiveTypeName stored) {
    if (logical.getPrecision() > DataType.MAX_PRECISION) {
      return UNREADABLE;
    }
    int scale = logical.getScale();
    DataType type = DataType.decimal(logical.getPrecision(), scale);
    switch (stored) {
      case INT32:
        return new ParquetColumn(type, in -> BigDecimal.valueOf(in.getInteger(), scale));
      case INT64:
        return new ParquetColumn(type, in -> BigDecimal.valueOf(in.getLong(), scale));
      default:
        return new ParquetColumn(
            type, in -> new BigDecimal(new BigInteger(in.getBinary().getBytes()), scale));
    }
  }

  /** An instant is read as the time that it is at UTC. */
  private static ParquetColumn timestamp(
      TimestampLogicalTypeAnnotation logical, Map<String, String> notes) {
    long nanosPerUnit = ChronoUnit.valueOf(logical.getUnit().name()).getDuration().toNanos();
    long unitsPerDay = ChronoUnit.DAYS.getDuration().toNanos() / nanosPerUnit;
    IntFunction<LocalDate> calendar = calendar(notes);
    return new ParquetColumn(
        DataType.TIMESTAMP,
        in ->
            calendar
                .apply(Math.toIntExact(Math.floorDiv(in.getLong(), unitsPerDay)))
                .atStartOfDay()
                .plusNanos(Math.floorMod(in.getLong(), unitsPerDay) * nanosPerUnit));
  }

  /** Hive shifts a timestamp from its own zone to UTC as it writes, and notes that zone. */
  private static ParquetColumn hiveTimestamp(Map<String, String> notes) {
    ZoneId zone = ZoneId.of(notes.getOrDefault("writer.time.zone", "UTC"));
    IntFunction<LocalDate> calendar = calendar(notes);
    return new ParquetColumn(
        DataType.TIMESTAMP,
        in -> {
          ByteBuffer bytes = in.getBinary().toByteBuffer().slice().order(ByteOrder.LITTLE_ENDIAN);
          long nanoOfDay = bytes.getLong();
          LocalDate day = calendar.apply(bytes.getInt() - JULIAN_DAY_OF_EPOCH);
          Instant instant = day.atStartOfDay().plusNanos(nanoOfDay).toInstant(UTC);
          return LocalDateTime.ofInstant(instant, zone);
        });
  }

  /** Hive and Spark note when they count days before 1582 by the Julian calendar. */
  private static IntFunction<LocalDate> calendar(Map<String, String> notes) {
    boolean julian =
        "false".equals(notes.get("writer.date.proleptic"))
            || notes.containsKey("org.apache.spark.legacyDateTime");
    return day -> LocalDate.ofEpochDay(julian ? DateUtils.convertDateToProleptic(day) : day);
  }

  private static String uuid(ByteBuffer bytes) {
    return new UUID(bytes.getLong(), bytes.getLong()).toString();
  }
}
