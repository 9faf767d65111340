package forage.core.value;

import forage.core.bytes.Bytes;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads plain Java values, such as a file's cells, where no engine is involved. */
public final class PlainReader implements ValueReader {
  private final DataType type;

  public PlainReader(DataType type) {
    this.type = type;
  }

  @Override
  public DataType type() {
    return type;
  }

  @Override
  public Object plain(Object value) {
    return value;
  }

  @Override
  public Bytes asText(Object value) {
    return value instanceof byte[]
        ? new Bytes().set((byte[]) value)
        : ValueReader.super.asText(value);
  }

  @Override
  public ValueReader fieldReader(int index) {
    return new PlainReader(type.fields().get(index).type());
  }

  @Override
  public @Nullable Object field(Object struct, int index) {
    return ((List<?>) struct).get(index);
  }

  @Override
  public ValueReader elementReader() {
    return new PlainReader(type.element());
  }

  @Override
  public Iterable<?> elements(Object array) {
    return (List<?>) array;
  }

  @Override
  public ValueReader keyReader() {
    return new PlainReader(type.key());
  }

  @Override
  public Map<?, ?> entries(Object map) {
    return (Map<?, ?>) map;
  }
}
