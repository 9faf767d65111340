package forage.core.group;

import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsLast;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Random groups, in random orders and splits, against the plainest way to compute each result. */
class CogroupPropertyTest {
  private static final int SEEDS = 200;
  private static final String[] ORDERED = {
    "n=COUNT(a.*)", "c=COUNT(a.v)", "lo=MIN(a.v)", "hi=MAX(a.v)", "e=EMPTY(a.v)"
  };

  /** What SUM and AVG should be, given the exact sum and the count. */
  private interface Totals {
    List<Object> of(BigDecimal sum, int count);
  }

  @Test
  void integersAgreeWithAnExactSum() {
    check(
        "bigint",
        random -> random.nextLong() >> (8 + random.nextInt(56)),
        BigDecimal::valueOf,
        (sum, count) -> List.of(sum.longValueExact(), sum.doubleValue() / count));
  }

  @Test
  void doublesAgreeWithAnExactSum() {
    check(
        "double",
        random -> Math.scalb(random.nextDouble() - 0.5, random.nextInt(160) - 80),
        BigDecimal::new,
        (sum, count) -> List.of(sum.doubleValue(), sum.doubleValue() / count));
  }

  @Test
  void decimalsAgreeWithAnExactSum() {
    check(
        "decimal(20,3)",
        random -> BigDecimal.valueOf(random.nextLong(), 3),
        value -> value,
        (sum, count) ->
            List.of(sum, sum.divide(BigDecimal.valueOf(count), 18, RoundingMode.HALF_UP)));
  }

  @Test
  void textAndTimestampsAgreeWithASort() {
    LocalDateTime start = LocalDateTime.parse("1970-01-01T00:00");
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      List<String> words = values(random, r -> Integer.toString(r.nextInt(50), 36));
      List<LocalDateTime> times = values(random, r -> start.plusNanos(r.nextLong()));

      checkOrdered("string", words, random);
      checkOrdered("timestamp", times, random);
    }
  }

  private static <T extends Comparable<? super T>> void check(
      String type, Function<Random, T> source, Function<T, BigDecimal> exact, Totals totals) {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      List<T> values = values(random, source);
      List<BigDecimal> terms = values.stream().filter(Objects::nonNull).map(exact).toList();
      List<Object> expected =
          terms.stream()
              .reduce(BigDecimal::add)
              .map(sum -> totals.of(sum, terms.size()))
              .orElse(Arrays.asList(null, null));

      assertThat(union(type, values, random).scattered(random, "s=SUM(a.v)", "m=AVG(a.v)"))
          .as("seed %d", seed)
          .isEqualTo(expected);
      checkOrdered(type, values, random);
    }
  }

  private static <T extends Comparable<? super T>> void checkOrdered(
      String type, List<T> values, Random random) {
    List<T> sorted = values.stream().sorted(nullsLast(naturalOrder())).toList();
    int count = (int) values.stream().filter(Objects::nonNull).count();

    assertThat(union(type, values, random).scattered(random, ORDERED))
        .containsExactly(
            (long) values.size(),
            (long) count,
            count == 0 ? null : sorted.get(0),
            count == 0 ? null : sorted.get(count - 1),
            sorted);
  }

  private static <T> List<T> values(Random random, Function<Random, T> source) {
    List<T> values = new ArrayList<>();
    for (int count = random.nextInt(1 << random.nextInt(8)); count > 0; count--) {
      values.add(random.nextInt(5) == 0 ? null : source.apply(random));
    }
    return values;
  }

  /** The values as input a, among rows of an input b that must not show in a's results. */
  private static Union union(String type, List<?> values, Random random) {
    Union union = new Union("b.v:int, a.v:" + type);
    for (Object value : values) {
      union.row("a", value).row("b", random.nextInt());
    }
    return union;
  }
}
