package forage.core.group;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.value.ValueReader;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** SUM or AVG: a sum and a count, and what to make of the two. */
final class Total implements Partial {
  static final Formula SUM = (sum, count) -> sum;

  /** The rounded sum over the count, so that AVG equals SUM / COUNT in a query. */
  static final Formula FLOATING_MEAN =
      (sum, count) ->
          sum instanceof BigDecimal && Double.isInfinite(sum.doubleValue())
              ? ((BigDecimal) sum).divide(BigDecimal.valueOf(count), MathContext.DECIMAL128)
              : Double.valueOf(sum.doubleValue() / (double) count);

  /** Computes the result of one or more values. */
  interface Formula {
    Number apply(Number sum, long count);
  }

  private final ValueReader reader;
  private final Formula formula;
  private final Sum sum;
  private long count;

  Total(ValueReader reader, Formula formula) {
    this.reader = reader;
    this.formula = formula;
    this.sum = Sum.of(reader.type().kind());
  }

  /** The mean of integers or decimals, right in every digit up to the scale. */
  static Formula exactMean(int scale, RoundingMode rounding) {
    return (sum, count) ->
        (sum instanceof BigDecimal ? (BigDecimal) sum : BigDecimal.valueOf(sum.longValue()))
            .divide(BigDecimal.valueOf(count), scale, rounding);
  }

  @Override
  public void add(Object value) {
    sum.add(reader, value);
    count++;
  }

  @Override
  public @Nullable Object result() {
    return count == 0 ? null : formula.apply(sum.value(), count);
  }

  @Override
  public void writeTo(ByteWriter out) {
    out.writeLong(count);
    sum.writeTo(out);
  }

  @Override
  public void mergeFrom(ByteReader in) {
    count += in.readLong();
    sum.mergeFrom(in);
  }

  @Override
  public long estimatedBytes() {
    return 32 + sum.estimatedBytes();
  }
}
