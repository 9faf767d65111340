package forage.core.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValueCodecTest {
  /** Values of each type, in ascending order. */
  static Stream<Arguments> values() {
    DataType pair =
        DataType.struct(new Column("a", DataType.STRING), new Column("b", DataType.INT));
    return Stream.of(
        ascending(DataType.BOOLEAN, false, true),
        ascending(DataType.INT, Integer.MIN_VALUE, 2, 10),
        ascending(DataType.BIGINT, Long.MIN_VALUE, 9007199254740992L, 9007199254740993L),
        ascending(DataType.FLOAT, -1f, 0.1f, Float.NaN),
        ascending(DataType.DOUBLE, -0.0, 0.0, Double.POSITIVE_INFINITY, Double.NaN),
        ascending(
            DataType.ANY_DECIMAL,
            new BigDecimal("-1e40"),
            new BigDecimal("1.0"),
            new BigDecimal("1.00")),
        ascending(DataType.STRING, "", "B", "a", "\uff5e", "\ud83d\ude00"),
        ascending(DataType.BINARY, new byte[] {1}, new byte[] {1, 0}, new byte[] {-1}),
        ascending(DataType.DATE, LocalDate.of(1, 1, 1), LocalDate.of(2024, 2, 29)),
        ascending(
            DataType.TIMESTAMP,
            LocalDateTime.parse("1969-12-31T23:59:59.999999999"),
            LocalDateTime.parse("1970-01-01T00:00")),
        ascending(DataType.array(DataType.INT), List.of(), List.of(1), List.of(1, 0), List.of(2)),
        ascending(pair, List.of("a", 2), Arrays.asList("a", null), List.of("b", 1)),
        ascending(
            DataType.map(DataType.STRING, DataType.INT),
            Map.of(),
            Map.of("z", 1, "a", 1),
            Map.of("b", 0)));
  }

  private static Arguments ascending(DataType type, Object... values) {
    return arguments(type, Arrays.copyOf(values, values.length + 1));
  }

  @ParameterizedTest
  @MethodSource("values")
  void readsBackWhatItWrote(DataType type, Object[] values) {
    ValueCodec codec = ValueCodec.of(type);
    ByteWriter out = new ByteWriter();
    Arrays.stream(values).forEach(value -> codec.write(value, out));

    ByteReader in = new ByteReader().reset(out.toArray());

    assertThat(Arrays.stream(values).map(unused -> codec.read(in)).toArray()).isEqualTo(values);
    assertThat(in.hasMore()).isFalse();
  }

  @ParameterizedTest
  @MethodSource("values")
  void sortsAscendingWithNullLast(DataType type, Object[] values) {
    List<Object> reversed = new ArrayList<>(Arrays.asList(values));
    Collections.reverse(reversed);

    reversed.sort(ValueCodec.of(type));

    assertThat(reversed).containsExactly(values);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, -1})
  void refusesToWriteADecimalThatItWouldNotRead(int sign) {
    ValueCodec codec = ValueCodec.of(DataType.ANY_DECIMAL);
    BigDecimal farthest = BigDecimal.valueOf(7, sign * 65_536);
    ByteWriter out = new ByteWriter();
    codec.write(farthest, out);

    assertThat(codec.read(new ByteReader().reset(out.toArray()))).isEqualTo(farthest);
    assertThatThrownBy(() -> codec.write(BigDecimal.valueOf(7, sign * 65_537), out))
        .hasMessageContainingAll("scale " + sign * 65_537, "limit of 65536");
  }
}
