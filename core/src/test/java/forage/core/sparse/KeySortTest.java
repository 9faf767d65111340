package forage.core.sparse;

import static org.assertj.core.api.Assertions.assertThat;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeySortTest {
  @ParameterizedTest
  @ValueSource(longs = {500, 100_000, 1L << 30})
  void keysComeBackSortedAndSummedWhateverSpillsOrTravels(long budget) {
    Random random = new Random(budget);
    Map<String, Long> expected = new TreeMap<>();
    KeyTotals kept = new KeyTotals(budget);
    KeyTotals sent = new KeyTotals(budget);
    for (int i = 0; i < (budget < 1000 ? 500 : 20_000); i++) {
      String key = "k".repeat(random.nextInt(40)) + random.nextInt(200);
      long number = random.nextInt(9);
      expected.merge(key, number, Long::sum);
      (random.nextBoolean() ? kept : sent).add(Bytes.of(key), number);
    }
    ByteWriter packed = new ByteWriter();
    sent.writeTo(packed);
    kept.mergeFrom(new ByteReader().reset(packed.toArray()));

    List<Object> view =
        new SortedView(kept, expected.size(), key -> Map.entry(key.text(), key.number()));

    assertThat(new ArrayList<>(view)).isEqualTo(new ArrayList<>(expected.entrySet()));
    assertThat(view.get(3)).isEqualTo(new ArrayList<>(expected.entrySet()).get(3));
    assertThat(kept.estimatedBytes()).isLessThanOrEqualTo(budget);
  }
}
