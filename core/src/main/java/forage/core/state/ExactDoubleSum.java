package forage.core.state;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.math.BigDecimal;
import java.util.function.DoubleConsumer;

/**
 * A sum of finite doubles with no rounding until it is read, so its order does not matter.
 *
 * <p>The sum is held as a few doubles whose bits do not overlap, smallest first (Shewchuk's
 * expansion). Terms so large that adding them could overflow are summed apart, scaled down.
 */
public final class ExactDoubleSum implements MergeableState {
  private static final double HUGE = 0x1p900;
  private static final double SCALE = 0x1p200;

  private final Expansion ordinary = new Expansion();
  private final Expansion scaledDown = new Expansion();

  /** Adds a finite value. */
  public void add(double value) {
    if (Math.abs(value) < HUGE) {
      ordinary.add(value);
    } else {
      scaledDown.add(value / SCALE);
    }
  }

  public BigDecimal exact() {
    BigDecimal sum = ordinary.exact();
    return scaledDown.size == 0 ? sum : sum.add(scaledDown.exact().multiply(new BigDecimal(SCALE)));
  }

  /** The nearest double: infinite if the sum is out of range, and 0.0 for any zero. */
  public double rounded() {
    if (scaledDown.size > 0 || ordinary.size > 2) {
      return exact().doubleValue();
    }
    double sum = 0;
    for (int i = 0; i < ordinary.size; i++) {
      sum += ordinary.terms[i];
    }
    return sum;
  }

  /** Gives finite doubles whose exact sum is this sum; none if it is zero. */
  public void forEachTerm(DoubleConsumer action) {
    BigDecimal rest = exact();
    while (rest.signum() != 0) {
      double term = Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, rest.doubleValue()));
      action.accept(term);
      rest = rest.subtract(new BigDecimal(term));
    }
  }

  @Override
  public void writeTo(ByteWriter out) {
    ordinary.writeTo(out);
    scaledDown.writeTo(out);
  }

  @Override
  public void mergeFrom(ByteReader in) {
    ordinary.mergeFrom(in);
    scaledDown.mergeFrom(in);
  }

  @Override
  public long estimatedBytes() {
    return 104L + 8L * (ordinary.terms.length + scaledDown.terms.length);
  }

  private static final class Expansion {
    private double[] terms = DoubleArrays.EMPTY_ARRAY;
    private int size;

    void add(double value) {
      double carried = value;
      int kept = 0;
      for (int i = 0; i < size; i++) {
        double sum = carried + terms[i];
        double fromTerm = sum - carried;
        double lost = (carried - (sum - fromTerm)) + (terms[i] - fromTerm);
        if (lost != 0) {
          terms[kept++] = lost;
        }
        carried = sum;
      }
      if (carried != 0) {
        terms = DoubleArrays.grow(terms, kept + 1);
        terms[kept++] = carried;
      }
      size = kept;
    }

    BigDecimal exact() {
      BigDecimal sum = BigDecimal.ZERO;
      for (int i = 0; i < size; i++) {
        sum = sum.add(new BigDecimal(terms[i]));
      }
      return sum;
    }

    void writeTo(ByteWriter out) {
      out.writeLong(size);
      for (int i = 0; i < size; i++) {
        out.writeDouble(terms[i]);
      }
    }

    void mergeFrom(ByteReader in) {
      for (int count = in.readCount(); count > 0; count--) {
        double term = in.readDouble();
        if (!Double.isFinite(term)) {
          throw ByteReader.damaged();
        }
        add(term);
      }
    }
  }
}
