package forage.core.group;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;

/** COUNT. */
final class Count implements Partial {
  private long count;

  @Override
  public void add(Object value) {
    count++;
  }

  @Override
  public Object result() {
    return count;
  }

  @Override
  public void writeTo(ByteWriter out) {
    out.writeLong(count);
  }

  @Override
  public void mergeFrom(ByteReader in) {
    count += in.readLong();
  }

  @Override
  public long estimatedBytes() {
    return 24;
  }
}
