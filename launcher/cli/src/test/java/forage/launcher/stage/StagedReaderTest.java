package forage.launcher.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.wire.Struct;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StagedReaderTest {
  @TempDir Path folder;

  @Test
  void everyKindOfValueComesBackFromALineOfItsOwn() {
    List<@Nullable Object> values = new ArrayList<>(Arrays.asList(null, true, false));
    values.addAll(List.of("", "\n", "a\r", "\ufeff\0\t\u0085😀", "x".repeat(100_000)));
    values.addAll(List.of(Integer.MIN_VALUE, -0.0f, Float.NaN, -0.0, Double.MIN_VALUE, 0.1));
    values.addAll(List.of(new BigDecimal("0.10"), new BigDecimal("-13E+40"), new byte[] {10, 13}));
    values.addAll(List.of(LocalDate.MIN, LocalDateTime.MAX, List.of(), Map.of("k\n", List.of(""))));
    for (int bit = 0; bit < Long.SIZE; bit++) {
      values.addAll(List.of(1L << bit, (1L << bit) - 1, -(1L << bit)));
    }
    try (StagedWriter writer = StagedWriter.ofAnyValues(folder, bytes -> {})) {
      values.forEach(value -> writer.write(Arrays.asList(value, "end")));
    }

    assertThat(rows()).extracting(row -> row.get(0)).containsExactlyElementsOf(values);
  }

  @Test
  void rowThatWasCutShortIsAnError() throws IOException {
    try (StagedWriter writer = StagedWriter.ofAnyValues(folder, bytes -> {})) {
      writer.write(List.of("whole"));
      writer.write(List.of("whole"));
    }
    Path part = folder.resolve("part-00000");
    Files.write(part, Arrays.copyOf(Files.readAllBytes(part), (int) Files.size(part) - 2));

    assertThatThrownBy(this::rows).hasMessageContaining("cut short");
  }

  private List<Struct> rows() {
    List<Struct> rows = new ArrayList<>();
    StagedTable.forEachStoredRow(folder, rows::add);
    return rows;
  }
}
