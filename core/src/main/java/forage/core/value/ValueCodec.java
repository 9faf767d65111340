package forage.core.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import forage.core.ForageException;
import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Packs, unpacks and orders the plain values of one type, null included.
 *
 * <p>The order is total, so a sort gives one result whatever order it starts from: text by its
 * UTF-8 bytes, -0.0 before 0.0, NaN after infinity, 1.0 before 1.00, nested values part by part,
 * and null last.
 */
public final class ValueCodec implements Comparator<@Nullable Object> {
  /** Pig's decimals have any scale, but arithmetic far beyond this one takes minutes. */
  private static final int LARGEST_SCALE = 1 << 16;

  private final BiConsumer<ByteWriter, Object> writer;
  private final Function<ByteReader, ?> reader;
  private final Comparator<Object> order;

  private <T> ValueCodec(
      Function<Object, T> view,
      BiConsumer<ByteWriter, T> writer,
      Function<ByteReader, ?> reader,
      Comparator<T> order) {
    this.writer = (out, value) -> writer.accept(out, view.apply(value));
    this.reader = reader;
    this.order = (left, right) -> order.compare(view.apply(left), view.apply(right));
  }

  public static ValueCodec of(DataType type) {
    switch (type.kind()) {
      case BOOLEAN:
        return numbered(value -> (Boolean) value ? 1L : 0L, in -> in.readLong() != 0);
      case INT:
        return numbered(value -> ((Number) value).longValue(), in -> (int) in.readLong());
      case BIGINT:
        return numbered(value -> ((Number) value).longValue(), ByteReader::readLong);
      case DATE:
        return numbered(
            value -> ((LocalDate) value).toEpochDay(), in -> LocalDate.ofEpochDay(in.readLong()));
      case FLOAT:
        return floating(in -> (float) in.readDouble());
      case DOUBLE:
        return floating(ByteReader::readDouble);
      case DECIMAL:
        return decimals();
      case TIMESTAMP:
        return timestamps();
      case STRING:
        return binary(value -> ((String) value).getBytes(UTF_8), ByteReader::readString);
      case ARRAY:
        ValueCodec element = of(type.element());
        return lists(value -> (List<?>) value, index -> element, list -> list);
      case STRUCT:
        List<ValueCodec> fields =
            type.fields().stream().map(field -> of(field.type())).collect(Collectors.toList());
        return lists(value -> (List<?>) value, fields::get, list -> ofSize(list, fields.size()));
      case MAP:
        return maps(type);
      default:
        return binary(byte[].class::cast, in -> in.readBytes().copy());
    }
  }

  public void write(@Nullable Object value, ByteWriter out) {
    out.writeByte(value == null ? 0 : 1);
    if (value != null) {
      writer.accept(out, value);
    }
  }

  public @Nullable Object read(ByteReader in) {
    try {
      return in.readByte() == 0 ? null : reader.apply(in);
    } catch (DateTimeException | NumberFormatException | IndexOutOfBoundsException e) {
      throw ByteReader.damaged();
    }
  }

  @Override
  public int compare(@Nullable Object left, @Nullable Object right) {
    return left == null || right == null
        ? Boolean.compare(left == null, right == null)
        : order.compare(left, right);
  }

  private static List<?> ofSize(List<?> parts, int size) {
    if (parts.size() != size) {
      throw ByteReader.damaged();
    }
    return parts;
  }

  private static ValueCodec numbered(Function<Object, Long> view, Function<ByteReader, ?> reader) {
    return new ValueCodec(view, ByteWriter::writeLong, reader, Long::compare);
  }

  private static ValueCodec floating(Function<ByteReader, ?> reader) {
    return new ValueCodec(
        value -> ((Number) value).doubleValue(), ByteWriter::writeDouble, reader, Double::compare);
  }

  private static ValueCodec binary(Function<Object, byte[]> view, Function<ByteReader, ?> reader) {
    return new ValueCodec(view, ByteWriter::writeBytes, reader, Bytes::compare);
  }

  private static ValueCodec decimals() {
    return new ValueCodec(
        BigDecimal.class::cast,
        (out, value) -> {
          if (!isWithinReach(value.scale())) {
            throw new ForageException(
                "a decimal has the scale "
                    + value.scale()
                    + ", beyond the limit of "
                    + LARGEST_SCALE
                    + " either way. Round it first.");
          }
          out.writeBytes(value.unscaledValue().toByteArray());
          out.writeLong(value.scale());
        },
        in -> new BigDecimal(new BigInteger(in.readBytes().copy()), readScale(in)),
        Comparator.<BigDecimal>naturalOrder().thenComparingInt(BigDecimal::scale));
  }

  private static boolean isWithinReach(long scale) {
    return scale >= -LARGEST_SCALE && scale <= LARGEST_SCALE;
  }

  private static int readScale(ByteReader in) {
    long scale = in.readLong();
    if (!isWithinReach(scale)) {
      throw ByteReader.damaged();
    }
    return (int) scale;
  }

  private static ValueCodec timestamps() {
    return new ValueCodec(
        LocalDateTime.class::cast,
        (out, value) -> {
          out.writeLong(value.toLocalDate().toEpochDay());
          out.writeLong(value.toLocalTime().toNanoOfDay());
        },
        in -> LocalDate.ofEpochDay(in.readLong()).atTime(LocalTime.ofNanoOfDay(in.readLong())),
        LocalDateTime::compareTo);
  }

  /** A map is the sorted list of its entries, so that its own order does not show. */
  private static ValueCodec maps(DataType type) {
    ValueCodec entry = of(DataType.struct(type.fields()));
    return lists(
        map -> {
          List<Object> entries = new ArrayList<>();
          ((Map<?, ?>) map).forEach((key, value) -> entries.add(Arrays.asList(key, value)));
          entries.sort(entry);
          return entries;
        },
        index -> entry,
        entries -> {
          Map<Object, Object> map = new LinkedHashMap<>();
          entries.forEach(pair -> map.put(((List<?>) pair).get(0), ((List<?>) pair).get(1)));
          return map;
        });
  }

  private static ValueCodec lists(
      Function<Object, List<?>> view, IntFunction<ValueCodec> partAt, Function<List<?>, ?> build) {
    return new ValueCodec(
        view,
        (out, list) -> {
          out.writeLong(list.size());
          for (int i = 0; i < list.size(); i++) {
            partAt.apply(i).write(list.get(i), out);
          }
        },
        in -> {
          @Nullable Object[] parts = new Object[in.readCount()];
          for (int i = 0; i < parts.length; i++) {
            parts[i] = partAt.apply(i).read(in);
          }
          return build.apply(Arrays.asList(parts));
        },
        (left, right) -> {
          for (int i = 0; i < Math.min(left.size(), right.size()); i++) {
            int order = partAt.apply(i).compare(left.get(i), right.get(i));
            if (order != 0) {
              return order;
            }
          }
          return left.size() - right.size();
        });
  }
}
