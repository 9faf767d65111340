package forage.pig.internal;

import static java.util.Objects.requireNonNull;

import forage.core.group.GroupKeyFunction;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.BinaryOperator;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.jspecify.annotations.Nullable;

/**
 * Pig's shuffle parts keys that are equal: 1.0 from 1.00, -0.0 from 0.0, and one instant in two
 * zones. So a key travels in a form that all its equals share. A decimal's scale and a time's zone
 * come back afterwards, because a later JOIN with the input needs them.
 */
final class ShuffleKeys {
  private static final BinaryOperator<Object> SHORTER =
      BinaryOperator.minBy(
          Comparator.comparing(
              Object::toString,
              Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder())));

  private ShuffleKeys() {}

  /** The form that a key shares with its equals. */
  static @Nullable Object shared(@Nullable Object key) {
    if (key instanceof BigDecimal) {
      BigDecimal stripped = ((BigDecimal) key).stripTrailingZeros();
      return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
    } else if (key instanceof DateTime) {
      return new DateTime(((DateTime) key).getMillis(), DateTimeZone.UTC);
    } else if (key instanceof Tuple) {
      List<@Nullable Object> parts = new ArrayList<>();
      ((Tuple) key).forEach(part -> parts.add(shared(part)));
      return TupleFactory.getInstance().newTupleNoCopy(parts);
    }
    return GroupKeyFunction.withoutNegativeZero(key);
  }

  /** Whether {@link #shared} may drop something that {@link #written} gives back. */
  static boolean hasForms(@Nullable Object key) {
    if (key instanceof Tuple) {
      return ((Tuple) key).getAll().stream().anyMatch(ShuffleKeys::hasForms);
    }
    return key instanceof BigDecimal || key instanceof DateTime;
  }

  /**
   * A group's key in the shortest form that its rows wrote it in.
   *
   * @param group the shared form, and then bags of a {@link PackingUdf}'s tuples
   */
  static @Nullable Object written(Tuple group) {
    Object key = PigReaders.field(group, 0);
    if (!hasForms(key)) {
      return key;
    }
    Object best = null;
    for (int bag = 1; bag < group.size(); bag++) {
      for (Tuple packed : (DataBag) requireNonNull(PigReaders.field(group, bag))) {
        Object form = PackingUdf.writtenKey(packed);
        best = shorter(key, best == null ? form : best, form);
      }
    }
    return best;
  }

  /** A key's shared form, with the shortest of the forms that it was written in, if any. */
  static @Nullable Object written(Object key, Iterator<Object> forms) {
    Object best = forms.hasNext() ? forms.next() : key;
    best = shorter(key, best, best);
    while (forms.hasNext()) {
      best = shorter(key, best, forms.next());
    }
    return best;
  }

  /** Other parts come from the shared form, which a COGROUP may have widened. */
  private static @Nullable Object shorter(
      @Nullable Object key, @Nullable Object one, @Nullable Object other) {
    if (one == null || other == null || !hasForms(key)) {
      return key;
    } else if (key instanceof Tuple) {
      List<@Nullable Object> parts = new ArrayList<>();
      for (Object part : (Tuple) key) {
        int at = parts.size();
        parts.add(
            shorter(part, PigReaders.field((Tuple) one, at), PigReaders.field((Tuple) other, at)));
      }
      return TupleFactory.getInstance().newTupleNoCopy(parts);
    }
    return hasForms(one) && hasForms(other) ? SHORTER.apply(one, other) : key;
  }
}
