package forage.runner.hive;

import forage.wire.Struct;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** Turns staged values into Hive's Java objects, and any of Hive's objects back. */
final class HiveValues {
  private HiveValues() {}

  static @Nullable Object toHive(TypeInfo type, @Nullable Object value) {
    if (value == null || value instanceof String) {
      return value;
    } else if (value instanceof Struct) {
      List<TypeInfo> types = ((StructTypeInfo) type).getAllStructFieldTypeInfos();
      @Nullable Object[] fields = new Object[types.size()];
      for (int i = 0; i < fields.length; i++) {
        fields[i] = toHive(types.get(i), ((Struct) value).get(i));
      }
      return fields;
    } else if (value instanceof BigDecimal) {
      return decimal((DecimalTypeInfo) type, (BigDecimal) value);
    } else if (value instanceof LocalDate) {
      return Date.ofEpochDay(Math.toIntExact(((LocalDate) value).toEpochDay()));
    } else if (value instanceof LocalDateTime) {
      LocalDateTime time = (LocalDateTime) value;
      return Timestamp.ofEpochSecond(
          time.toEpochSecond(ZoneOffset.UTC), time.get(ChronoField.NANO_OF_SECOND));
    } else if (value instanceof List) {
      TypeInfo elementType = ((ListTypeInfo) type).getListElementTypeInfo();
      List<@Nullable Object> elements = new ArrayList<>();
      ((List<?>) value).forEach(element -> elements.add(toHive(elementType, element)));
      return elements;
    } else if (value instanceof Map) {
      MapTypeInfo types = (MapTypeInfo) type;
      Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        map.put(
            toHive(types.getMapKeyTypeInfo(), entry.getKey()),
            toHive(types.getMapValueTypeInfo(), entry.getValue()));
      }
      return map;
    }
    return value;
  }

  /** Hive itself would round such a value, or make it null, without a word. */
  private static HiveDecimal decimal(DecimalTypeInfo type, BigDecimal value) {
    HiveDecimal held =
        HiveDecimal.enforcePrecisionScale(
            HiveDecimal.create(value), type.precision(), type.scale());
    if (held == null || held.bigDecimalValue().compareTo(value) != 0) {
      throw new IllegalArgumentException(value.toPlainString() + " does not fit " + type + ".");
    }
    return held;
  }

  static Struct struct(StructObjectInspector inspector, Object value) {
    List<? extends StructField> fields = inspector.getAllStructFieldRefs();
    @Nullable Object[] values = new Object[fields.size()];
    for (int i = 0; i < values.length; i++) {
      StructField field = fields.get(i);
      values[i] =
          toPlain(field.getFieldObjectInspector(), inspector.getStructFieldData(value, field));
    }
    return new Struct(values);
  }

  private static @Nullable Object toPlain(ObjectInspector inspector, @Nullable Object value) {
    if (value == null) {
      return null;
    }
    switch (inspector.getCategory()) {
      case PRIMITIVE:
        return primitive((PrimitiveObjectInspector) inspector, value);
      case STRUCT:
        return struct((StructObjectInspector) inspector, value);
      case LIST:
        return list((ListObjectInspector) inspector, value);
      case MAP:
        return map((MapObjectInspector) inspector, value);
      default:
        throw unsupported(inspector);
    }
  }

  private static @Nullable Object list(ListObjectInspector inspector, Object value) {
    List<?> elements = inspector.getList(value);
    if (elements == null) {
      return null;
    }
    List<@Nullable Object> list = new ArrayList<>(elements.size());
    elements.forEach(each -> list.add(toPlain(inspector.getListElementObjectInspector(), each)));
    return list;
  }

  private static @Nullable Object map(MapObjectInspector inspector, Object value) {
    Map<?, ?> entries = inspector.getMap(value);
    if (entries == null) {
      return null;
    }
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    for (Map.Entry<?, ?> entry : entries.entrySet()) {
      map.put(
          toPlain(inspector.getMapKeyObjectInspector(), entry.getKey()),
          toPlain(inspector.getMapValueObjectInspector(), entry.getValue()));
    }
    return map;
  }

  private static @Nullable Object primitive(PrimitiveObjectInspector inspector, Object value) {
    if (inspector.getPrimitiveCategory() == PrimitiveObjectInspector.PrimitiveCategory.VOID) {
      return null;
    }
    Object java = inspector.getPrimitiveJavaObject(value);
    if (java == null) {
      return null;
    }
    switch (inspector.getPrimitiveCategory()) {
      case BOOLEAN:
      case INT:
      case LONG:
      case FLOAT:
      case DOUBLE:
      case STRING:
      case BINARY:
        return java;
      case BYTE:
      case SHORT:
        return ((Number) java).intValue();
      case CHAR:
      case VARCHAR:
        return java.toString();
      case DECIMAL: // Hive drops trailing zeros.
        BigDecimal number = ((HiveDecimal) java).bigDecimalValue();
        return number.setScale(Math.max(number.scale(), inspector.scale()));
      case DATE:
        return LocalDate.ofEpochDay(((Date) java).toEpochDay());
      case TIMESTAMP:
        Timestamp time = (Timestamp) java;
        return LocalDateTime.ofEpochSecond(time.toEpochSecond(), time.getNanos(), ZoneOffset.UTC);
      default:
        throw unsupported(inspector);
    }
  }

  private static IllegalArgumentException unsupported(ObjectInspector inspector) {
    return new IllegalArgumentException(
        "A staged table cannot hold " + inspector.getTypeName() + ". Cast it to string.");
  }
}
