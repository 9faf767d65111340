package forage.core.group;

import forage.core.ForageException;
import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import forage.core.value.DataType;
import forage.core.value.Kind;
import forage.core.value.ValueCodec;
import forage.core.value.ValueReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** EMPTY: every value, packed until the result is asked for. */
final class ValueList implements Partial {
  /** What the engine's objects take for each field of the result, beyond its content. */
  private static final int BYTES_PER_FIELD = 96;

  /** At the end the content is held packed, plain, and in the engine's form. */
  private static final int COPIES = 4;

  private final ValueReader reader;
  private final ValueCodec codec;
  private final long limit;
  private final int fields;
  private final ByteWriter packed = new ByteWriter();
  private long count;

  ValueList(ValueReader reader, ValueCodec codec, long limit) {
    DataType type = reader.type();
    this.reader = reader;
    this.codec = codec;
    this.limit = limit;
    this.fields = type.kind() == Kind.STRUCT ? type.fields().size() : 1;
  }

  @Override
  public void add(Object value) {
    codec.write(reader.plain(value), packed);
    grew(1);
  }

  @Override
  public void addNull() {
    codec.write(null, packed);
    grew(1);
  }

  /** The limit is on the finished list, so it is met or missed however the rows were split. */
  private void grew(long values) {
    count += values;
    if (count * fields * BYTES_PER_FIELD + (long) COPIES * packed.length() > limit) {
      throw new ForageException(
          (count + " values or more need over " + (limit >> 20) + " MB of memory.")
              + " Raise maxMemoryMb and the task's heap, filter this key out, or use COUNT.");
    }
  }

  @Override
  public Object result() {
    List<@Nullable Object> values = new ArrayList<>(Math.toIntExact(count));
    ByteReader in = new ByteReader().reset(packed.bytes().array(), 0, packed.length());
    while (in.hasMore()) {
      values.add(codec.read(in));
    }
    values.sort(codec);
    return values;
  }

  @Override
  public void writeTo(ByteWriter out) {
    out.writeLong(count);
    out.writeBytes(packed.bytes());
  }

  @Override
  public void mergeFrom(ByteReader in) {
    long values = in.readCount();
    Bytes more = in.readBytes();
    packed.append(more.array(), more.offset(), more.length());
    grew(values);
  }

  @Override
  public long estimatedBytes() {
    return 192 + 2L * packed.length();
  }
}
