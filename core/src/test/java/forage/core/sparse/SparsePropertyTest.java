package forage.core.sparse;

import static org.assertj.core.api.Assertions.assertThat;

import forage.core.function.ScalarFunction;
import forage.core.function.TestEnvironment;
import forage.core.value.DataType;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SparsePropertyTest {
  private static final List<String> KEYS =
      List.of("", "a", "ab", "B", "é", "～", "😀", " x", "10", "9");

  static LongStream seeds() {
    return LongStream.range(0, 100);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anySplitAndMergeOrderGivesTheSameText(long seed) {
    Random random = new Random(seed);
    List<Object[]> pairs =
        pairs(random, () -> KEYS.get(random.nextInt(KEYS.size())), () -> wideDouble(random));
    for (String rule : List.of("sum", "min", "max")) {
      Encoder encoder = new Encoder(DataType.STRING, DataType.DOUBLE, "onDuplicate=" + rule);
      String inOrder = encoder.encode(pairs.stream().flatMap(Stream::of).toArray());
      assertThat(encoder.encodeScattered(pairs, random)).as(rule).isEqualTo(inOrder);
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void decodingGivesExactSumsOfDoublesInKeyOrder(long seed) {
    Random random = new Random(seed);
    List<Object[]> pairs = pairs(random, () -> random.nextInt(40) - 20L, () -> wideDouble(random));
    Map<Object, BigDecimal> sums = new TreeMap<>();
    pairs.forEach(pair -> sums.merge(pair[0], new BigDecimal((Double) pair[1]), BigDecimal::add));

    String text = new Encoder(DataType.BIGINT, DataType.DOUBLE).encodeScattered(pairs, random);

    assertThat(Encoder.decode(text, "keyType=bigint"))
        .containsExactlyElementsOf(
            sums.entrySet().stream()
                .map(sum -> List.of(sum.getKey(), Double.valueOf(sum.getValue().toString())))
                .toList());
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anIndexCarriesAnyKeyThereAndBack(long seed, @TempDir Path folder) throws IOException {
    Random random = new Random(seed);
    List<String> keys = new ArrayList<>(KEYS);
    keys.addAll(List.of("a:b,c", "\"\\", "\t\n\u0001"));
    Collections.shuffle(keys, random);
    ScalarFunction line =
        new TestEnvironment()
            .bind(IndexLineFunction.DEFINITION, List.of(DataType.STRING, DataType.BIGINT));
    Path file =
        Files.write(
            folder.resolve("part-0"),
            IntStream.range(0, keys.size())
                .mapToObj(i -> String.valueOf(line.evaluate(new Object[] {keys.get(i), 1000L * i})))
                .toList());
    List<Object[]> pairs =
        pairs(random, () -> keys.get(random.nextInt(keys.size())), () -> (long) random.nextInt());
    Map<Object, Long> sums = new TreeMap<>(Comparator.comparingInt(keys::indexOf));
    pairs.forEach(pair -> sums.merge(pair[0], (Long) pair[1], Long::sum));

    String text =
        new Encoder(DataType.STRING, DataType.BIGINT, "index=" + file)
            .encodeScattered(pairs, random);

    assertThat(Encoder.decode(text, "index=" + file, "valueType=bigint"))
        .containsExactlyElementsOf(
            sums.entrySet().stream().map(sum -> List.of(sum.getKey(), sum.getValue())).toList());
  }

  private static List<Object[]> pairs(
      Random random, Supplier<Object> keys, Supplier<Object> values) {
    return Stream.generate(() -> new Object[] {keys.get(), values.get()})
        .limit(random.nextInt(300))
        .toList();
  }

  private static double wideDouble(Random random) {
    return Math.scalb(random.nextDouble() - 0.5, random.nextInt(200) - 100);
  }
}
