package forage.core.bytes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ByteKeysTest {
  @Test
  void numbersKeysAsAMapWouldWhileItGrows() {
    Random random = new Random(1);
    ByteKeys keys = new ByteKeys();
    Map<String, Integer> numbers = new HashMap<>();
    // So many that some keys share their whole hash.
    for (int i = 0; i < 600_000; i++) {
      String key = i == 9 ? "" : Long.toString(random.nextInt(1_000_000) * 1_000_003L, 36);
      assertThat(keys.find(Bytes.of(key))).isEqualTo(numbers.getOrDefault(key, -1));
      numbers.putIfAbsent(key, numbers.size());
      assertThat(keys.add(Bytes.of(key))).isEqualTo(numbers.get(key));
    }
    assertThat(keys.size()).isEqualTo(numbers.size());
    numbers.forEach((key, number) -> assertThat(keys.get(number, new Bytes())).hasToString(key));
  }
}
