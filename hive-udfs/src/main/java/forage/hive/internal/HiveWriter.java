package forage.hive.internal;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaStringObjectInspector;

import forage.core.bytes.Bytes;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.core.value.ValueText;
import java.math.BigDecimal;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.function.Function;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Turns plain values of one type into Hive's objects, and says how Hive is to inspect them. */
final class HiveWriter {
  private final ObjectInspector inspector;
  private final Function<Object, Object> toHive;

  private HiveWriter(ObjectInspector inspector, Function<Object, Object> toHive) {
    this.inspector = inspector;
    this.toHive = toHive;
  }

  ObjectInspector inspector() {
    return inspector;
  }

  @Nullable Object write(@Nullable Object plain) {
    return plain == null ? null : toHive.apply(plain);
  }

  static HiveWriter of(DataType type) {
    switch (type.kind()) {
      case BOOLEAN:
        return primitive(TypeInfoFactory.booleanTypeInfo, v -> new BooleanWritable((Boolean) v));
      case INT:
        return primitive(TypeInfoFactory.intTypeInfo, v -> new IntWritable((Integer) v));
      case BIGINT:
        return primitive(TypeInfoFactory.longTypeInfo, v -> new LongWritable((Long) v));
      case FLOAT:
        return primitive(TypeInfoFactory.floatTypeInfo, v -> new FloatWritable((Float) v));
      case DOUBLE:
        return primitive(TypeInfoFactory.doubleTypeInfo, v -> new DoubleWritable((Double) v));
      case DECIMAL:
        return primitive(
            TypeInfoFactory.getDecimalTypeInfo(type.precision(), type.scale()),
            v -> new HiveDecimalWritable(HiveDecimal.create((BigDecimal) v)));
      case NULL:
      case STRING:
        return primitive(TypeInfoFactory.stringTypeInfo, HiveWriter::text);
      case BINARY:
        return primitive(TypeInfoFactory.binaryTypeInfo, v -> new BytesWritable((byte[]) v));
      case DATE:
        return throughText(TypeInfoFactory.dateTypeInfo);
      case TIMESTAMP:
        return throughText(TypeInfoFactory.timestampTypeInfo);
      case ARRAY:
        return array(of(type.element()));
      case MAP:
        return map(of(type.key()), of(type.element()));
      case STRUCT:
        return struct(type.fields());
    }
    throw new AssertionError(type);
  }

  private static HiveWriter primitive(PrimitiveTypeInfo type, Function<Object, Object> toHive) {
    return new HiveWriter(getPrimitiveWritableObjectInspector(type), toHive);
  }

  private static Text text(Object value) {
    if (value instanceof String) {
      return new Text((String) value);
    }
    Bytes bytes = (Bytes) value;
    Text text = new Text();
    text.set(bytes.array(), bytes.offset(), bytes.length());
    return text;
  }

  /** For dates and timestamps, whose classes differ among Hive's releases. */
  private static HiveWriter throughText(PrimitiveTypeInfo type) {
    PrimitiveObjectInspector inspector = getPrimitiveWritableObjectInspector(type);
    ObjectInspectorConverters.Converter parser =
        ObjectInspectorConverters.getConverter(javaStringObjectInspector, inspector);
    return new HiveWriter(inspector, v -> inspector.copyObject(parser.convert(ValueText.of(v))));
  }

  private static HiveWriter array(HiveWriter element) {
    return new HiveWriter(
        ObjectInspectorFactory.getStandardListObjectInspector(element.inspector),
        value -> {
          List<?> plain = (List<?>) value;
          if (!(plain instanceof RandomAccess)) {
            return view(plain, element);
          }
          List<@Nullable Object> list = new ArrayList<>(plain.size());
          plain.forEach(item -> list.add(element.write(item)));
          return list;
        });
  }

  /** A list that is read in sequence may lie on disk, and explode reads it without a copy. */
  private static List<@Nullable Object> view(List<?> plain, HiveWriter element) {
    return new AbstractList<@Nullable Object>() {
      @Override
      public @Nullable Object get(int index) {
        return element.write(plain.get(index));
      }

      @Override
      public int size() {
        return plain.size();
      }
    };
  }

  private static HiveWriter map(HiveWriter key, HiveWriter element) {
    return new HiveWriter(
        ObjectInspectorFactory.getStandardMapObjectInspector(key.inspector, element.inspector),
        value -> {
          Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
          ((Map<?, ?>) value).forEach((k, v) -> map.put(key.write(k), element.write(v)));
          return map;
        });
  }

  private static HiveWriter struct(List<Column> fields) {
    List<String> names = new ArrayList<>();
    List<HiveWriter> writers = new ArrayList<>();
    List<ObjectInspector> inspectors = new ArrayList<>();
    for (Column field : fields) {
      HiveWriter writer = of(field.type());
      names.add(field.name());
      writers.add(writer);
      inspectors.add(writer.inspector);
    }
    return new HiveWriter(
        ObjectInspectorFactory.getStandardStructObjectInspector(names, inspectors),
        value -> {
          List<?> plain = (List<?>) value;
          @Nullable Object[] struct = new Object[writers.size()];
          for (int i = 0; i < struct.length; i++) {
            struct[i] = writers.get(i).write(plain.get(i));
          }
          return struct;
        });
  }
}
