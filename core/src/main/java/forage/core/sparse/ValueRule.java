package forage.core.sparse;

import static java.nio.charset.StandardCharsets.US_ASCII;

import forage.core.bytes.ByteWriter;
import forage.core.sparse.SparseOptions.OnDuplicate;
import forage.core.state.ExactDoubleSum;
import forage.core.state.ExactLongSum;
import forage.core.value.ValueText;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.function.IntToLongFunction;
import java.util.function.LongConsumer;

/**
 * The arithmetic on one call's values, which {@link Pairs} holds as longs: integers as they are,
 * and doubles as their bits.
 */
final class ValueRule {
  private final boolean floating;
  private final OnDuplicate onDuplicate;

  ValueRule(boolean floating, OnDuplicate onDuplicate) {
    this.floating = floating;
    this.onDuplicate = onDuplicate;
  }

  boolean isFloating() {
    return floating;
  }

  boolean refusesDuplicates() {
    return onDuplicate == OnDuplicate.ERROR;
  }

  /**
   * Replaces one key's values by fewer that have exactly the same result. A sum that no single
   * value holds stays in several, so nothing is rounded or overflows before the end.
   *
   * @param out gets at least one value and at most as many as there were, each only after as many
   *     have been read
   */
  void condense(IntToLongFunction values, int from, int to, LongConsumer out) {
    if (onDuplicate != OnDuplicate.SUM) {
      out.accept(extreme(values, from, to));
    } else if (floating) {
      condenseDoubles(values, from, to, out);
    } else {
      long sum = values.applyAsLong(from);
      for (int i = from + 1; i < to; i++) {
        long value = values.applyAsLong(i);
        boolean overflows = ((sum ^ (sum + value)) & (value ^ (sum + value))) < 0;
        if (overflows) {
          out.accept(sum);
        }
        sum = overflows ? value : sum + value;
      }
      out.accept(sum);
    }
  }

  private static void condenseDoubles(
      IntToLongFunction values, int from, int to, LongConsumer out) {
    LongArrayList terms = new LongArrayList(2);
    doubleSum(values, from, to).forEachTerm(term -> terms.add(Double.doubleToLongBits(term)));
    if (terms.isEmpty()) {
      out.accept(Double.doubleToLongBits(0.0));
    } else if (terms.size() < to - from) {
      terms.forEach(out);
    } else {
      for (int i = from; i < to; i++) {
        out.accept(values.applyAsLong(i));
      }
    }
  }

  /**
   * Appends the text of what one key's condensed values come to. Returns whether it is in range.
   */
  boolean write(IntToLongFunction values, int from, int to, ByteWriter out) {
    if (floating) {
      double sum =
          to - from == 1
              ? Double.longBitsToDouble(values.applyAsLong(from))
              : doubleSum(values, from, to).rounded();
      out.append(ValueText.ofDouble(sum).getBytes(US_ASCII));
      return Double.isFinite(sum);
    }
    ExactLongSum sum = new ExactLongSum();
    for (int i = from; i < to; i++) {
      sum.add(values.applyAsLong(i));
    }
    out.appendDigits(sum.longValue());
    return sum.fitsLong();
  }

  private long extreme(IntToLongFunction values, int from, int to) {
    long best = values.applyAsLong(from);
    for (int i = from + 1; i < to; i++) {
      long value = values.applyAsLong(i);
      int order =
          floating
              ? Double.compare(Double.longBitsToDouble(value), Double.longBitsToDouble(best))
              : Long.compare(value, best);
      if (onDuplicate == OnDuplicate.MIN ? order < 0 : order > 0) {
        best = value;
      }
    }
    return best;
  }

  private static ExactDoubleSum doubleSum(IntToLongFunction values, int from, int to) {
    ExactDoubleSum sum = new ExactDoubleSum();
    for (int i = from; i < to; i++) {
      sum.add(Double.longBitsToDouble(values.applyAsLong(i)));
    }
    return sum;
  }
}
