package forage.core.group;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.state.ExactDoubleSum;
import forage.core.state.ExactLongSum;
import forage.core.state.MergeableState;
import forage.core.value.DataType;
import forage.core.value.Kind;
import forage.core.value.ValueCodec;
import forage.core.value.ValueReader;
import java.math.BigDecimal;

/** The exact sum of a numeric column. */
interface Sum extends MergeableState {
  static Sum of(Kind kind) {
    return kind.isFloating()
        ? new OfDoubles()
        : kind.isInteger() ? new OfLongs() : new OfDecimals();
  }

  void add(ValueReader reader, Object value);

  /** A Long or a Double if the column's kind can hold the sum, and otherwise a BigDecimal. */
  Number value();

  /** For integers. */
  final class OfLongs implements Sum {
    private final ExactLongSum sum = new ExactLongSum();

    @Override
    public void add(ValueReader reader, Object value) {
      sum.add(reader.asLong(value));
    }

    @Override
    public Number value() {
      return sum.fitsLong() ? Long.valueOf(sum.longValue()) : new BigDecimal(sum.exact());
    }

    @Override
    public void writeTo(ByteWriter out) {
      sum.writeTo(out);
    }

    @Override
    public void mergeFrom(ByteReader in) {
      sum.mergeFrom(in);
    }

    @Override
    public long estimatedBytes() {
      return 16 + sum.estimatedBytes();
    }
  }

  /** For floats and doubles. */
  final class OfDoubles implements Sum {
    private final ExactDoubleSum finite = new ExactDoubleSum();

    /** The sum of the NaNs and infinities, which is the same in any order, or 0 without any. */
    private double nonFinite;

    @Override
    public void add(ValueReader reader, Object value) {
      double term = reader.asDouble(value);
      if (Double.isFinite(term)) {
        finite.add(term);
      } else {
        nonFinite += term;
      }
    }

    @Override
    public Number value() {
      if (!Double.isFinite(nonFinite)) {
        return nonFinite;
      }
      double rounded = finite.rounded();
      return Double.isFinite(rounded) ? Double.valueOf(rounded) : finite.exact();
    }

    @Override
    public void writeTo(ByteWriter out) {
      finite.writeTo(out);
      out.writeDouble(nonFinite);
    }

    @Override
    public void mergeFrom(ByteReader in) {
      finite.mergeFrom(in);
      nonFinite += in.readDouble();
    }

    @Override
    public long estimatedBytes() {
      return 24 + finite.estimatedBytes();
    }
  }

  /** For decimals. */
  final class OfDecimals implements Sum {
    private static final ValueCodec CODEC = ValueCodec.of(DataType.ANY_DECIMAL);

    private BigDecimal sum = BigDecimal.ZERO;

    @Override
    public void add(ValueReader reader, Object value) {
      sum = sum.add((BigDecimal) reader.plain(value));
    }

    @Override
    public Number value() {
      return sum;
    }

    @Override
    public void writeTo(ByteWriter out) {
      CODEC.write(sum, out);
    }

    @Override
    public void mergeFrom(ByteReader in) {
      BigDecimal other = (BigDecimal) CODEC.read(in);
      if (other == null) {
        throw ByteReader.damaged();
      }
      sum = sum.add(other);
    }

    @Override
    public long estimatedBytes() {
      return 128;
    }
  }
}
