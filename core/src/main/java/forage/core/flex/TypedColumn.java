package forage.core.flex;

import forage.core.bytes.Bytes;
import forage.core.flex.record.Field;
import forage.core.flex.record.JsonKind;
import forage.core.flex.record.Values;
import forage.core.types.TextParser;
import forage.core.value.DataType;
import forage.core.value.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place in the row of {@code flex_tuple}, and how a value becomes its type. */
final class TypedColumn {
  private final int position;
  private final DataType type;
  private final TextParser parser;
  private final Bytes window = new Bytes();

  TypedColumn(int position, DataType type) {
    this.position = position;
    this.type = type;
    this.parser = TextParser.of(type.kind() == Kind.ARRAY ? type.element() : type);
  }

  int position() {
    return position;
  }

  DataType type() {
    return type;
  }

  /** Converts a value other than null. The result is null if the value does not fit. */
  @Nullable Object convert(Field field, Values values) {
    if (type.kind() == Kind.ARRAY) {
      return values.kind(field.value()) == JsonKind.ARRAY ? elements(field, values) : null;
    }
    Bytes text = values.text(field.value(), window);
    return type.kind() == Kind.STRING ? text : parser.parse(text);
  }

  private @Nullable List<@Nullable Object> elements(Field field, Values values) {
    List<@Nullable Object> elements = new ArrayList<>(field.elementCount());
    for (int i = 0; i < field.elementCount(); i++) {
      int element = field.element(i);
      boolean isNull = values.kind(element) == JsonKind.NULL;
      Object converted = isNull ? null : parser.parse(values.text(element, window));
      if (converted == null && !isNull) {
        return null;
      }
      elements.add(converted);
    }
    return elements;
  }
}
