package forage.launcher.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import forage.core.value.Column;
import forage.core.value.DataType;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class IdOrderTest {
  static Stream<Arguments> ascendingIds() {
    double infinity = Double.POSITIVE_INFINITY;
    LocalDateTime midnight = LocalDateTime.of(2024, 1, 31, 0, 0);
    return Stream.of(
        arguments(DataType.STRING, List.of()),
        arguments(
            DataType.STRING,
            Arrays.asList(null, "", "007", "10", "9", "B", "a", "a\nb", "é", "\uff21", "😀")),
        arguments(DataType.BIGINT, List.of(Long.MIN_VALUE, -10L, -9L, 0L, 9L, Long.MAX_VALUE)),
        arguments(DataType.BIGINT, LongStream.range(-1500, 1500).boxed().toList()),
        arguments(
            DataType.DOUBLE,
            List.of(
                -infinity, -1e30, -1.5, -1.0, -0.5, 0.0, 1e-9, 2.0, 1e30, infinity, Double.NaN)),
        arguments(
            DataType.decimal(4, 2),
            Stream.of("-1.25", "0.00", "9.50", "10.00").map(BigDecimal::new).toList()),
        arguments(
            DataType.TIMESTAMP,
            List.of(midnight.minusNanos(1000), midnight, midnight.plusNanos(1000))));
  }

  @ParameterizedTest(name = "{index}: {0}")
  @MethodSource("ascendingIds")
  void rowsAscendWhetherOrNotTheyFitInMemory(DataType type, List<?> ids, @TempDir Path folder) {
    List<List<@Nullable Object>> ascending = new ArrayList<>();
    ids.forEach(id -> ascending.add(Arrays.asList(id, "row of " + id)));
    List<List<@Nullable Object>> shuffled = new ArrayList<>(ascending);
    Collections.shuffle(shuffled, new Random(1));
    List<Column> columns = List.of(new Column("id", type), new Column("text", DataType.STRING));
    StagedTable table = new StagedTable(folder, columns).write(shuffled, 3);

    for (long budget : List.of(Long.MAX_VALUE, 200L)) {
      List<List<@Nullable Object>> read = new ArrayList<>();
      new IdOrder(table, budget).forEachRow(read::add);
      assertThat(read).as("within %d bytes", budget).isEqualTo(ascending);
    }
  }
}
