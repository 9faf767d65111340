package forage.core.flex;

import static forage.core.flex.Calls.row;
import static forage.core.value.DataType.BIGINT;
import static forage.core.value.DataType.INT;
import static forage.core.value.DataType.STRING;
import static org.assertj.core.api.Assertions.assertThat;

import forage.core.value.DataType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuessAndLookupTest {
  private final Calls calls = new Calls();

  @ParameterizedTest
  @CsvSource({
    "116, 0, varchar(20)",
    "116, 10, varchar(20)",
    "116, 11, varchar(22)",
    "116, 32500, varchar(65000)",
    "116, 32501, long varchar(65002)",
    "116, 64999, long varchar(129998)",
    "116, 65001, long varchar(130000)",
    "116, 9223372036854775807, long varchar(130000)",
    "199, 9, long varbinary(20)",
    "199, 11, long varbinary(22)",
    "199, 64999, long varbinary(129998)",
    "199, 65001, long varbinary(130000)",
    "6, 8,",
    ", 8,",
    "116,,"
  })
  void guessesOnEachSideOfEachBound(
      @Nullable Integer typeOid, @Nullable Long length, @Nullable String guess) {
    assertThat(
            calls.scalar(
                GuessKeyTypeFunction.DEFINITION, List.of(INT, BIGINT), row(typeOid, length)))
        .isEqualTo(guess);
  }

  @ParameterizedTest
  @CsvSource({"sku, 1", "Sku, 2", "SKU, 2", "Id,", "ID, 3", "other,", ","})
  void looksUpTheExactCaseFirst(@Nullable String key, @Nullable Long value) {
    Map<String, @Nullable Long> map = new LinkedHashMap<>();
    map.put("sku", 1L);
    map.put("Sku", 2L);
    map.put("ID", 3L);
    map.put("Id", null);
    List<DataType> types = List.of(DataType.map(STRING, BIGINT), STRING);
    assertThat(calls.scalar(MapLookupFunction.DEFINITION, types, row(map, key))).isEqualTo(value);
  }
}
