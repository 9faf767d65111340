package forage.core.state;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import java.math.BigInteger;

/** A sum of longs that may overflow on the way: only the final sum has to fit. */
public final class ExactLongSum implements MergeableState {
  private long wrapped;

  /** The sum is {@code wrapped + laps * 2^64}. */
  private long laps;

  public void add(long value) {
    long sum = wrapped + value;
    if (((wrapped ^ sum) & (value ^ sum)) < 0) {
      laps += Long.signum(value);
    }
    wrapped = sum;
  }

  public boolean fitsLong() {
    return laps == 0;
  }

  /** The sum, if it {@link #fitsLong}. */
  public long longValue() {
    return wrapped;
  }

  public BigInteger exact() {
    return BigInteger.valueOf(laps).shiftLeft(Long.SIZE).add(BigInteger.valueOf(wrapped));
  }

  @Override
  public void writeTo(ByteWriter out) {
    out.writeLong(wrapped);
    out.writeLong(laps);
  }

  @Override
  public void mergeFrom(ByteReader in) {
    add(in.readLong());
    laps += in.readLong();
  }

  @Override
  public long estimatedBytes() {
    return 32;
  }
}
