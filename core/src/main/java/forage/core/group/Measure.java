package forage.core.group;

import forage.core.ForageException;
import forage.core.value.DataType;
import forage.core.value.Kind;
import forage.core.value.ValueCodec;
import forage.core.value.ValueReader;
import java.math.RoundingMode;
import java.util.function.Supplier;

/** A mapping bound to its column: the type that its function gives, and the summary it keeps. */
final class Measure {
  /** Fixed, since Pig's decimals declare no scale to derive one from. */
  private static final DataType DECIMAL_MEAN = DataType.decimal(DataType.MAX_PRECISION, 18);

  private static final int WHOLE_RECORD = -1;

  private final Mapping mapping;
  private final ValueReader records;
  private final int field;
  private final ValueReader values;
  private final DataType type;
  private final Supplier<Partial> summaries;

  Measure(Mapping mapping, Input input, long listLimit) {
    this.mapping = mapping;
    this.records = input.records();
    this.field = mapping.source().column().map(input::indexOf).orElse(WHOLE_RECORD);
    this.values = field == WHOLE_RECORD ? records : records.fieldReader(field);
    this.type = typeOf(mapping.function(), values.type());
    this.summaries = summaries(mapping, values, listLimit);
  }

  private static DataType typeOf(Mapping.Function function, DataType column) {
    Kind kind = column.kind();
    switch (function) {
      case COUNT:
        return DataType.BIGINT;
      case SUM:
        requireNumbers(function, column);
        if (kind != Kind.DECIMAL) {
          return kind.isInteger() ? DataType.BIGINT : DataType.DOUBLE;
        }
        return column.equals(DataType.ANY_DECIMAL)
            ? column
            : DataType.decimal(DataType.MAX_PRECISION, column.scale());
      case AVG:
        requireNumbers(function, column);
        return kind == Kind.DECIMAL ? DECIMAL_MEAN : DataType.DOUBLE;
      case MIN:
      case MAX:
        if (!kind.isPrimitive() || kind == Kind.BINARY) {
          throw refusal(function, "numbers, text, booleans, dates or timestamps", column);
        }
        return column;
      default:
        return column;
    }
  }

  private static void requireNumbers(Mapping.Function function, DataType column) {
    if (!column.kind().isNumeric() && column.kind() != Kind.NULL) {
      throw refusal(function, "numbers", column);
    }
  }

  private static ForageException refusal(Mapping.Function function, String wants, DataType column) {
    return new ForageException(
        function
            + " takes "
            + wants
            + ", not "
            + column
            + ". Cast the column, or declare its type.");
  }

  private static Supplier<Partial> summaries(Mapping mapping, ValueReader values, long listLimit) {
    ValueCodec codec = ValueCodec.of(values.type());
    switch (mapping.function()) {
      case COUNT:
        return Count::new;
      case SUM:
        return () -> new Total(values, Total.SUM);
      case AVG:
        Total.Formula mean = mean(values.type().kind(), mapping.cast().orElse(DataType.NULL));
        return () -> new Total(values, mean);
      case MIN:
      case MAX:
        boolean greatest = mapping.function() == Mapping.Function.MAX;
        return () -> new Extreme(values, codec, greatest);
      default:
        return () -> new ValueList(values, codec, listLimit);
    }
  }

  /** A cast to an exact type divides at its own scale, so that the mean is cut only once. */
  private static Total.Formula mean(Kind column, DataType cast) {
    if (column.isFloating() || cast.kind().isFloating()) {
      return Total.FLOATING_MEAN;
    } else if (cast.kind().isNumeric()) {
      return Total.exactMean(cast.scale(), RoundingMode.DOWN);
    }
    return column == Kind.DECIMAL
        ? Total.exactMean(DECIMAL_MEAN.scale(), RoundingMode.HALF_UP)
        : Total.FLOATING_MEAN;
  }

  Mapping mapping() {
    return mapping;
  }

  /** The result's type before its cast; for EMPTY, the type of its elements. */
  DataType type() {
    return type;
  }

  Partial newSummary() {
    return summaries.get();
  }

  void add(Partial summary, Object record) {
    Object value = field == WHOLE_RECORD ? record : records.field(record, field);
    if (value == null || values.isNull(value)) {
      summary.addNull();
    } else {
      summary.add(value);
    }
  }
}
