package forage.hive.internal;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils.getString;

import forage.core.ForageException;
import forage.core.bytes.Bytes;
import forage.core.value.DataType;
import forage.core.value.NestedReader;
import forage.core.value.ValueReader;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BinaryObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.HiveDecimalObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Chooses the {@link ValueReader} for an object inspector. */
final class HiveReaders {
  private HiveReaders() {}

  static ValueReader of(ObjectInspector inspector) {
    switch (inspector.getCategory()) {
      case PRIMITIVE:
        return primitive((PrimitiveObjectInspector) inspector);
      case LIST:
        ListObjectInspector list = (ListObjectInspector) inspector;
        return NestedReader.array(of(list.getListElementObjectInspector()), list::getList);
      case MAP:
        MapObjectInspector map = (MapObjectInspector) inspector;
        return NestedReader.map(
            of(map.getMapKeyObjectInspector()), of(map.getMapValueObjectInspector()), map::getMap);
      case STRUCT:
        return struct((StructObjectInspector) inspector);
      default:
        throw new ForageException(
            "an argument of type " + inspector.getTypeName() + " cannot be read.");
    }
  }

  private static ValueReader struct(StructObjectInspector struct) {
    List<? extends StructField> fields = struct.getAllStructFieldRefs();
    List<String> names = new ArrayList<>();
    List<ValueReader> readers = new ArrayList<>();
    for (StructField field : fields) {
      names.add(field.getFieldName());
      readers.add(of(field.getFieldObjectInspector()));
    }
    return NestedReader.struct(
        names, readers, (value, index) -> struct.getStructFieldData(value, fields.get(index)));
  }

  /** Dates and timestamps go through their text, because their classes differ among releases. */
  private static ValueReader primitive(PrimitiveObjectInspector inspector) {
    switch (inspector.getPrimitiveCategory()) {
      case VOID:
        return new Primitive(DataType.NULL, inspector, Function.identity()) {
          @Override
          public boolean isNull(@Nullable Object value) {
            return true;
          }
        };
      case BOOLEAN:
        return new Primitive(DataType.BOOLEAN, inspector, inspector::getPrimitiveJavaObject);
      case BYTE:
      case SHORT:
      case INT:
        return new Primitive(
            DataType.INT, inspector, v -> PrimitiveObjectInspectorUtils.getInt(v, inspector));
      case LONG:
        return new Primitive(DataType.BIGINT, inspector, inspector::getPrimitiveJavaObject);
      case FLOAT:
        return new Primitive(DataType.FLOAT, inspector, inspector::getPrimitiveJavaObject);
      case DOUBLE:
        return new Primitive(DataType.DOUBLE, inspector, inspector::getPrimitiveJavaObject);
      case DECIMAL:
        return decimal((HiveDecimalObjectInspector) inspector);
      case STRING:
        return string((StringObjectInspector) inspector);
      case BINARY:
        return binary((BinaryObjectInspector) inspector);
      case DATE:
        return new Primitive(
            DataType.DATE, inspector, v -> LocalDate.parse(getString(v, inspector)));
      case TIMESTAMP:
        return new Primitive(
            DataType.TIMESTAMP,
            inspector,
            v -> LocalDateTime.parse(getString(v, inspector).replace(' ', 'T')));
      default:
        return new Primitive(DataType.STRING, inspector, v -> getString(v, inspector));
    }
  }

  private static ValueReader decimal(HiveDecimalObjectInspector inspector) {
    return new Primitive(
        DataType.decimal(inspector.precision(), inspector.scale()),
        inspector,
        v -> inspector.getPrimitiveJavaObject(v).bigDecimalValue()) {
      /** Hive reads a stored decimal that exceeds its column's precision as null. */
      @Override
      public boolean isNull(@Nullable Object value) {
        return value == null || inspector.getPrimitiveJavaObject(value) == null;
      }
    };
  }

  private static ValueReader string(StringObjectInspector inspector) {
    Bytes window = new Bytes();
    return new Primitive(DataType.STRING, inspector, inspector::getPrimitiveJavaObject) {
      @Override
      public Bytes asText(Object value) {
        Text text = inspector.getPrimitiveWritableObject(value);
        return window.set(text.getBytes(), 0, text.getLength());
      }
    };
  }

  private static ValueReader binary(BinaryObjectInspector inspector) {
    Bytes window = new Bytes();
    return new Primitive(
        DataType.BINARY, inspector, v -> inspector.getPrimitiveWritableObject(v).copyBytes()) {
      @Override
      public Bytes asText(Object value) {
        BytesWritable bytes = inspector.getPrimitiveWritableObject(value);
        return window.set(bytes.getBytes(), 0, bytes.getLength());
      }
    };
  }

  private static class Primitive implements ValueReader {
    private final DataType type;
    private final PrimitiveObjectInspector inspector;
    private final Function<Object, Object> toPlain;

    Primitive(DataType type, PrimitiveObjectInspector inspector, Function<Object, Object> toPlain) {
      this.type = type;
      this.inspector = inspector;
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

    @Override
    public long asLong(Object value) {
      return PrimitiveObjectInspectorUtils.getLong(value, inspector);
    }

    @Override
    public double asDouble(Object value) {
      return PrimitiveObjectInspectorUtils.getDouble(value, inspector);
    }
  }
}
