package forage.core.group;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.value.ValueCodec;
import forage.core.value.ValueReader;
import org.jspecify.annotations.Nullable;

/** MIN or MAX, in the order of {@link ValueCodec}. */
final class Extreme implements Partial {
  private final ValueReader reader;
  private final ValueCodec codec;
  private final boolean greatest;
  private @Nullable Object best;

  Extreme(ValueReader reader, ValueCodec codec, boolean greatest) {
    this.reader = reader;
    this.codec = codec;
    this.greatest = greatest;
  }

  @Override
  public void add(Object value) {
    offer(reader.plain(value));
  }

  private void offer(Object value) {
    if (best == null || codec.compare(value, best) > 0 == greatest) {
      best = value;
    }
  }

  @Override
  public @Nullable Object result() {
    return best;
  }

  @Override
  public void writeTo(ByteWriter out) {
    codec.write(best, out);
  }

  @Override
  public void mergeFrom(ByteReader in) {
    Object value = codec.read(in);
    if (value != null) {
      offer(value);
    }
  }

  @Override
  public long estimatedBytes() {
    return 32 + Footprint.of(best);
  }
}
