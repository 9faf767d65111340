package forage.hive.internal;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.value.ValueReader;
import forage.core.value.ValueText;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters.Converter;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/** Stops at a value that its column would change: by Hive's silent cast, or as delimited text. */
final class StoredValue {
  private final String column;
  private final ObjectInspector given;
  private final TypeInfo type;
  private final String separators;
  private final String nullText;
  private final @Nullable ValueReader texts;
  private final @Nullable Converter there;
  private final @Nullable Converter back;
  private final ObjectInspector returned;

  StoredValue(
      String column, ObjectInspector given, TypeInfo type, String separators, String nullText) {
    this.column = column;
    this.given = given;
    this.type = type;
    this.separators = separators;
    this.nullText = nullText;
    TypeInfo own = TypeInfoUtils.getTypeInfoFromObjectInspector(given);
    texts = separators.isEmpty() && nullText.isEmpty() ? null : HiveReaders.of(given);
    returned = TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(own);
    ObjectInspector stored = TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(type);
    boolean casts = mayChange(own, type);
    there = casts ? ObjectInspectorConverters.getConverter(given, stored) : null;
    back = casts ? ObjectInspectorConverters.getConverter(stored, returned) : null;
  }

  /** Any value has a text, and a float column is a wish to round. */
  private static boolean mayChange(TypeInfo own, TypeInfo column) {
    return own instanceof PrimitiveTypeInfo
        && column instanceof PrimitiveTypeInfo
        && !own.equals(column)
        && !own.equals(TypeInfoFactory.voidTypeInfo)
        && !column.equals(TypeInfoFactory.stringTypeInfo)
        && !column.equals(TypeInfoFactory.floatTypeInfo);
  }

  void check(@Nullable Object value) {
    if (value == null) {
      return;
    }
    if (there != null && back != null) {
      Object again = back.convert(there.convert(value));
      if (again == null || ObjectInspectorUtils.compare(value, given, again, returned) != 0) {
        throw new ForageException(
            String.format(
                "the value %s does not fit the table's column %s, a %s. Widen the column.",
                quote(ValueText.of(HiveReaders.of(given).plain(value))), quote(column), type));
      }
    }
    if (texts != null) {
      checkText(texts.plainOrNull(value));
    }
  }

  private void checkText(@Nullable Object plain) {
    if (plain instanceof List) {
      ((List<?>) plain).forEach(this::checkText);
    } else if (plain instanceof String && isMisread((String) plain)) {
      throw new ForageException(
          String.format(
              "a table in delimited text cannot hold the value %s of column %s. Store the table"
                  + " in a format that keeps it, such as ORC.",
              quote((String) plain), quote(column)));
    }
  }

  private boolean isMisread(String text) {
    for (int i = 0; i < separators.length(); i++) {
      if (text.indexOf(separators.charAt(i)) >= 0) {
        return true;
      }
    }
    return !text.isEmpty() && text.equals(nullText);
  }
}
