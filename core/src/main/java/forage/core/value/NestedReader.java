package forage.core.value;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Readers of arrays, maps and structs. An engine says only how to take its own apart. */
public abstract class NestedReader implements ValueReader {
  private final DataType type;

  private NestedReader(DataType type) {
    this.type = type;
  }

  @Override
  public final DataType type() {
    return type;
  }

  /** Takes a field out of an engine's struct. */
  @FunctionalInterface
  public interface Fields {
    @Nullable Object get(Object struct, int index);
  }

  public static ValueReader array(ValueReader element, Function<Object, Iterable<?>> open) {
    return new NestedReader(DataType.array(element.type())) {
      @Override
      public Object plain(Object value) {
        List<@Nullable Object> list = new ArrayList<>();
        elements(value).forEach(item -> list.add(element.plainOrNull(item)));
        return list;
      }

      @Override
      public ValueReader elementReader() {
        return element;
      }

      @Override
      public Iterable<?> elements(Object array) {
        return open.apply(array);
      }
    };
  }

  public static ValueReader map(
      ValueReader key, ValueReader element, Function<Object, Map<?, ?>> open) {
    return new NestedReader(DataType.map(key.type(), element.type())) {
      @Override
      public Object plain(Object value) {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        entries(value).forEach((k, v) -> map.put(key.plainOrNull(k), element.plainOrNull(v)));
        return map;
      }

      @Override
      public ValueReader keyReader() {
        return key;
      }

      @Override
      public ValueReader elementReader() {
        return element;
      }

      @Override
      public Map<?, ?> entries(Object map) {
        return open.apply(map);
      }
    };
  }

  public static ValueReader struct(List<String> names, List<ValueReader> readers, Fields fields) {
    List<Column> columns = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      columns.add(new Column(names.get(i), readers.get(i).type()));
    }
    return new NestedReader(DataType.struct(columns)) {
      @Override
      public Object plain(Object value) {
        List<@Nullable Object> list = new ArrayList<>(readers.size());
        for (int i = 0; i < readers.size(); i++) {
          list.add(readers.get(i).plainOrNull(field(value, i)));
        }
        return list;
      }

      @Override
      public ValueReader fieldReader(int index) {
        return readers.get(index);
      }

      @Override
      public @Nullable Object field(Object struct, int index) {
        return fields.get(struct, index);
      }
    };
  }
}
