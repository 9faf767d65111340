package forage.core.sparse;

import static forage.core.value.DataType.BIGINT;
import static forage.core.value.DataType.DOUBLE;
import static forage.core.value.DataType.STRING;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import forage.core.function.TestEnvironment;
import forage.core.state.BufferBudget;
import forage.core.value.DataType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The packer and the printer, with this test as the engine between them. */
class BlockShuffleTest {
  private static final List<DataType> WORDS = List.of(STRING, DOUBLE);
  private static final long AMPLE = Long.MAX_VALUE;

  private final TestEnvironment environment = new TestEnvironment();

  private record Triple(@Nullable String id, @Nullable Object key, @Nullable Object value) {}

  static LongStream seeds() {
    return LongStream.range(0, 30);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anySplitAndAnyBudgetGiveTheRowsAndCountersOfTheAggregate(long seed) {
    Random random = new Random(seed);
    boolean words = random.nextBoolean();
    List<DataType> types = List.of(words ? STRING : BIGINT, DOUBLE);
    String option =
        List.of("onDuplicate=sum", "onDuplicate=min", "numFeatures=7").get(random.nextInt(3));
    List<Triple> triples = Stream.generate(() -> triple(random, words)).limit(6000).toList();
    Encoder aggregate = new Encoder(types.get(0), DOUBLE, option);
    Map<String, String> expected = new HashMap<>();
    triples.stream()
        .collect(groupingBy(Triple::id))
        .forEach(
            (id, row) ->
                expected.put(
                    id,
                    aggregate.encode(
                        row.stream().flatMap(t -> Stream.of(t.key(), t.value())).toArray())));

    List<Block> blocks = new ArrayList<>();
    int from = 0;
    while (from < triples.size()) {
      int to = Math.min(triples.size(), from + 1 + random.nextInt(3000));
      blocks.addAll(pack(types, triples.subList(from, to)));
      from = to;
    }
    Collections.shuffle(blocks, random);
    RowPrinter printer = environment.bind(RowPrinter.DEFINITION, types, option);

    assertThat(print(printer, blocks, random.nextBoolean() ? AMPLE : 1)).isEqualTo(expected);
    for (String counter : List.of(SparseCounters.NULL_TRIPLES, SparseCounters.DUPLICATES)) {
      assertThat(environment.count(counter)).isPositive().isEqualTo(aggregate.count(counter));
    }
  }

  /** Half of the triples have one id, whose bucket then takes several blocks. */
  private static Triple triple(Random random, boolean words) {
    long key = random.nextInt(300) - 20;
    return new Triple(
        random.nextBoolean() ? "hot" : "é".repeat(random.nextInt(4)) + random.nextInt(100),
        random.nextInt(50) == 0 ? null : words ? "k" + key : key,
        Math.scalb(random.nextDouble() - 0.5, random.nextInt(200) - 100));
  }

  @Test
  void onlyWholeTriplesCountForTheirKeysAndAnIdWithoutPairsKeepsItsRow() {
    List<Triple> triples =
        List.of(
            new Triple("r", "a", 1.0),
            new Triple("s", "a", 2.0),
            new Triple(null, "b", 1.0),
            new Triple("t", "c", null),
            new Triple("t", "d", Double.NaN));
    List<Block> blocks = pack(WORDS, triples, "countKeys=true", "onBadValue=null");

    Map<String, Long> counts = new HashMap<>();
    Bytes sum =
        KeyBlock.sum(
            each ->
                blocks.stream()
                    .filter(block -> block.counts() != null)
                    .forEach(block -> each.accept(new Bytes().set(block.counts()))));
    KeyBlock.forEach(sum, (name, count) -> counts.put(name.toString(), count));

    assertThat(counts).isEqualTo(Map.of("a", 2L));
    assertThat(print(environment.bind(RowPrinter.DEFINITION, WORDS), blocks, AMPLE))
        .isEqualTo(Map.of("r", "a:1.0", "s", "a:2.0", "t", ""));
    assertThat(environment.count(SparseCounters.NULL_TRIPLES)).isEqualTo(2);
    assertThat(environment.count("BAD_VALUES_NULLED")).isEqualTo(1);
  }

  @Test
  void anIndexThatTheJobHoldsGivesTheIdsAndNamesTheKeyInAnError() {
    ByteWriter index = new ByteWriter();
    KeyBlock.write(utf8("a"), 9, index);
    KeyBlock.write(utf8("b"), 4, index);
    List<Block> blocks =
        pack(WORDS, Stream.of("a", "b", "c", "a").map(key -> new Triple("r", key, 1.0)).toList());

    assertThat(print(byIndex(index.bytes(), "onUnknownKey=skip"), blocks, AMPLE))
        .isEqualTo(Map.of("r", "4:1.0,9:2.0"));
    assertThat(environment.count(SparseCounters.UNKNOWN_KEYS)).isEqualTo(1);
    assertThatThrownBy(() -> print(byIndex(index.bytes()), blocks, AMPLE))
        .hasMessageContainingAll("triple_to_kv", "'c'");
    RowPrinter strict = byIndex(index.bytes(), "onUnknownKey=skip", "onDuplicate=error");
    assertThatThrownBy(() -> print(strict, blocks, AMPLE))
        .hasMessageContaining("key 'a' comes twice");
    assertThatThrownBy(() -> print(byIndex(null), blocks, AMPLE)).hasMessageContaining("empty");
  }

  @ParameterizedTest
  @ValueSource(ints = {7, 1009, 5000})
  void everyReducerGetsAboutItsShare(int reducers) {
    int share = 200;
    List<Triple> triples =
        IntStream.range(0, share * reducers).mapToObj(i -> new Triple("u" + i, "k", 1.0)).toList();
    RowPrinter printer = environment.bind(RowPrinter.DEFINITION, WORDS);

    Map<Integer, List<Block>> dealt =
        pack(WORDS, triples, "reducers=" + reducers).stream()
            .collect(groupingBy(block -> block.bucket() % reducers));

    assertThat(dealt).hasSize(reducers);
    assertThat(dealt.values().stream().map(blocks -> print(printer, blocks, AMPLE).size()))
        .allSatisfy(rows -> assertThat(rows).isBetween(share / 2, share * 3 / 2));
  }

  @Test
  void aDrainedPackerHoldsNothingAndNoBlockIsLarge() {
    TriplePacker packer = environment.bind(TriplePacker.DEFINITION, WORDS, "countKeys=true");
    long empty = packer.estimatedBytes();
    for (int i = 0; i < 100_000; i++) {
      packer.add(utf8("r"), null, "key" + i, 1.0);
    }
    long held = packer.estimatedBytes();

    List<Integer> sizes =
        packer.drain().stream()
            .map(block -> (block.triples() == null ? block.counts() : block.triples()).length)
            .toList();

    assertThat(sizes).allMatch(size -> size < 17_000);
    assertThat(held).isGreaterThan(sizes.stream().mapToLong(size -> size).sum());
    assertThat(packer.estimatedBytes()).isEqualTo(empty);
    assertThat(packer.drain()).isEmpty();
  }

  private RowPrinter byIndex(@Nullable Bytes index, String... options) {
    return environment.bind(RowPrinter.byIndex(() -> index), WORDS, options);
  }

  private List<Block> pack(List<DataType> types, List<Triple> triples, String... options) {
    TriplePacker packer = environment.bind(TriplePacker.DEFINITION, types, options);
    triples.forEach(t -> packer.add(t.id() == null ? null : utf8(t.id()), null, t.key(), t.value()));
    return packer.drain();
  }

  private static Map<String, String> print(RowPrinter printer, List<Block> blocks, long bytes) {
    Map<String, String> rows = new HashMap<>();
    BufferBudget budget = BufferBudget.open(bytes);
    try {
      for (List<Block> bucket :
          blocks.stream()
              .filter(block -> block.triples() != null)
              .collect(groupingBy(Block::bucket))
              .values()) {
        bucket.forEach(block -> printer.add(new Bytes().set(block.triples()), budget));
        while (printer.nextRow()) {
          assertThat(rows.put(printer.id().toString(), printer.text().toString()))
              .as("an earlier row of the id")
              .isNull();
        }
      }
    } finally {
      budget.close();
    }
    return rows;
  }

  private static Bytes utf8(String text) {
    return new Bytes().set(text.getBytes(UTF_8));
  }
}
