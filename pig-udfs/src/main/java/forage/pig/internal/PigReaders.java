package forage.pig.internal;

import forage.core.ForageException;
import forage.core.bytes.Bytes;
import forage.core.value.DataType;
import forage.core.value.NestedReader;
import forage.core.value.ValueReader;
import forage.core.value.ValueText;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Chooses the {@link ValueReader} for a field of a Pig schema. */
public final class PigReaders {
  private PigReaders() {}

  public static List<ValueReader> of(List<FieldSchema> fields) {
    List<ValueReader> readers = new ArrayList<>();
    fields.forEach(field -> readers.add(of(field)));
    return readers;
  }

  /** A bag of one-field tuples reads as an array of that field; any other as one of structs. */
  public static ValueReader of(FieldSchema field) {
    switch (field.type) {
      case org.apache.pig.data.DataType.BOOLEAN:
        return new Primitive(DataType.BOOLEAN, Function.identity());
      case org.apache.pig.data.DataType.INTEGER:
        return new Primitive(DataType.INT, Function.identity());
      case org.apache.pig.data.DataType.LONG:
        return new Primitive(DataType.BIGINT, Function.identity());
      case org.apache.pig.data.DataType.FLOAT:
        return new Primitive(DataType.FLOAT, Function.identity());
      case org.apache.pig.data.DataType.DOUBLE:
        return new Primitive(DataType.DOUBLE, Function.identity());
      case org.apache.pig.data.DataType.BIGINTEGER:
        return new Primitive(DataType.ANY_DECIMAL, v -> new BigDecimal((BigInteger) v));
      case org.apache.pig.data.DataType.BIGDECIMAL:
        return new Primitive(DataType.ANY_DECIMAL, Function.identity());
      case org.apache.pig.data.DataType.CHARARRAY:
        return new Primitive(DataType.STRING, Function.identity());
      case org.apache.pig.data.DataType.DATETIME:
        return new Primitive(DataType.TIMESTAMP, PigReaders::atUtc);
      case org.apache.pig.data.DataType.TUPLE:
        return struct(tupleFields(field));
      case org.apache.pig.data.DataType.BAG:
        return bag(bagFields(field));
      case org.apache.pig.data.DataType.MAP:
        boolean typed = field.schema != null && field.schema.size() == 1;
        return NestedReader.map(
            new Primitive(DataType.STRING, Function.identity()),
            typed ? of(field.schema.getFields().get(0)) : untyped(),
            map -> (Map<?, ?>) map);
      default:
        return untyped();
    }
  }

  /** The fields of a bag's tuples. */
  public static List<FieldSchema> bagFields(FieldSchema bag) {
    List<FieldSchema> inner = tupleFields(bag);
    boolean wrapped = inner.size() == 1 && inner.get(0).type == org.apache.pig.data.DataType.TUPLE;
    return wrapped ? tupleFields(inner.get(0)) : inner;
  }

  private static List<FieldSchema> tupleFields(FieldSchema field) {
    Schema schema = field.schema;
    if (schema == null) {
      throw new ForageException(
          "the fields of "
              + (field.alias == null ? "an argument" : field.alias)
              + " are unknown. Declare them with AS where the data is loaded.");
    }
    return schema.getFields();
  }

  /** A tuple's field. A loader may leave a short row's last fields out, and those are null. */
  public static @Nullable Object field(Tuple tuple, int index) {
    try {
      return index < tuple.size() ? tuple.get(index) : null;
    } catch (ExecException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Fills {@code row} with a tuple's fields, starting at the field {@code from}. */
  public static @Nullable Object[] unpack(Tuple tuple, int from, @Nullable Object[] row) {
    for (int i = 0; i < row.length; i++) {
      row[i] = field(tuple, from + i);
    }
    return row;
  }

  /** Reads tuples, whose fields have their {@link #plainNames}. */
  public static ValueReader struct(List<FieldSchema> fields) {
    List<String> names = plainNames(fields.stream().map(field -> field.alias));
    return NestedReader.struct(names, of(fields), (tuple, index) -> field((Tuple) tuple, index));
  }

  /** A field's name loses what a JOIN or FLATTEN put in front of it. One with none is numbered. */
  static List<String> plainNames(Stream<@Nullable String> aliases) {
    List<String> names = new ArrayList<>();
    aliases.forEachOrdered(
        alias ->
            names.add(
                alias == null
                    ? "col" + (names.size() + 1)
                    : alias.substring(alias.lastIndexOf(':') + 1)));
    return names;
  }

  private static ValueReader bag(List<FieldSchema> fields) {
    if (fields.size() != 1) {
      return NestedReader.array(struct(fields), bag -> (DataBag) bag);
    }
    return NestedReader.array(of(fields.get(0)), bag -> firstFields((DataBag) bag));
  }

  private static Iterable<@Nullable Object> firstFields(DataBag bag) {
    return () ->
        new Iterator<@Nullable Object>() {
          private final Iterator<Tuple> tuples = bag.iterator();

          @Override
          public boolean hasNext() {
            return tuples.hasNext();
          }

          @Override
          public @Nullable Object next() {
            return field(tuples.next(), 0);
          }
        };
  }

  private static LocalDateTime atUtc(Object value) {
    return LocalDateTime.ofInstant(
        Instant.ofEpochMilli(((DateTime) value).getMillis()), ZoneOffset.UTC);
  }

  /** Pig calls whatever is undeclared a bytearray, but a loader may have put any object there. */
  private static ValueReader untyped() {
    Bytes window = new Bytes();
    return new ValueReader() {
      @Override
      public DataType type() {
        return DataType.BINARY;
      }

      @Override
      public Object plain(Object value) {
        return asText(value).copy();
      }

      @Override
      public Bytes asText(Object value) {
        if (value instanceof DataByteArray) {
          return window.set(((DataByteArray) value).get());
        }
        return Bytes.of(ValueText.of(value instanceof DateTime ? atUtc(value) : value));
      }
    };
  }

  private static final class Primitive implements ValueReader {
    private final DataType type;
    private final Function<Object, Object> toPlain;

    Primitive(DataType type, Function<Object, Object> toPlain) {
      this.type = type;
      this.toPlain = toPlain;
    }

    @Override
    public DataType type() {
      return type;
    }

    @Override
    public Object plain(Object value) {
      return toPlain.apply(value);
    }
  }
}
