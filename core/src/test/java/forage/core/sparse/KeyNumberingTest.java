package forage.core.sparse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.core.bytes.Bytes;
import forage.core.options.Options;
import forage.core.value.DataType;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class KeyNumberingTest {
  @Test
  void numericKeysAreNumberedAsNumbers() {
    assertThat(number(DataType.BIGINT, Map.of("10", 1L, "9", 1L, "-3", 1L), Map.of(), "firstId=0"))
        .containsExactly("-3=0", "9=1", "10=2");
  }

  @Test
  void limitsApplyToNewKeysAlone() {
    Map<String, Long> counts = Map.of("old", 9L, "rare", 1L, "z", 5L, "c", 2L, "b", 2L);
    assertThat(
            number(
                DataType.STRING,
                counts,
                Map.of("old", 7L, "unused", 2L),
                "minFrequency=2",
                "maxKeys=2"))
        .containsExactly("unused=2", "old=7", "b=8", "z=9");
  }

  @Test
  void aTimestampKeepsItsNanoseconds() {
    Map<String, Long> times = Map.of("2024-01-02 03:04:05.000000006", 1L, "2024-01-02", 1L);
    assertThat(number(DataType.TIMESTAMP, times, Map.of()))
        .containsExactly("2024-01-02T00:00=1", "2024-01-02T03:04:05.000000006=2");
    assertThatThrownBy(() -> number(DataType.TIMESTAMP, Map.of("soon", 1L), Map.of()))
        .hasMessageContaining("'soon' cannot be kept unchanged");
  }

  @Test
  void idsNeverWrapAround() {
    assertThatThrownBy(() -> number(DataType.STRING, Map.of("b", 1L), Map.of("a", Long.MAX_VALUE)))
        .hasMessageContaining("would pass");
  }

  private static List<String> number(
      DataType type, Map<String, Long> counts, Map<String, Long> given, String... options) {
    KeyNumbering numbering =
        new KeyNumbering(type, new IdRules(Options.parse(IdRules.OPTIONS, List.of(options))));
    counts.forEach((key, count) -> numbering.addCounted(Bytes.of(key), count));
    given.forEach((key, id) -> numbering.addGiven(Bytes.of(key), id));
    return numbering.finish(!given.isEmpty()).stream()
        .map(row -> ((List<?>) row).get(0) + "=" + ((List<?>) row).get(1))
        .toList();
  }
}
