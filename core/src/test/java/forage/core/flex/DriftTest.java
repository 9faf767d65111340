package forage.core.flex;

import static forage.core.flex.Calls.COLUMN_NAME;
import static forage.core.flex.Calls.FREQUENCY;
import static forage.core.flex.Calls.HIVE_TYPE;
import static forage.core.flex.Calls.KEY;
import static forage.core.flex.Calls.json;
import static forage.core.flex.Calls.row;
import static forage.core.flex.Calls.select;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.core.flex.keys.KeysLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DriftTest {
  private final Calls calls = new Calls();

  private List<List<@Nullable Object>> keysOf(String value, String... options) {
    return calls.keys(json("{'k':" + value + "}"), options);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1                    | 0.5    | does_not_fit | true  | double
          1                    | 'a'    | does_not_fit | true  | string
          '2024-01-01'         | 'soon' | does_not_fit | true  | string
          [1]                  | [0.5]  | does_not_fit | true  | array<double>
          []                   | 1      | does_not_fit | true  | string
          0.5                  | 1      | narrower     | false | double
          'a'                  | 1      | narrower     | false | string
          9223372036854775808  | 1      | narrower     | false | decimal(38,0)
          1                    | null   | narrower     | false | bigint
          [1]                  | []     | narrower     | false | array<bigint>
          null                 | 1      | first_values | false | bigint
          []                   | [1]    | first_values | false | array<bigint>
          """)
  void breaksOnlyWhenAValueNoLongerFits(
      String approved, String newer, String drift, boolean breaks, String mergedType) {
    assertThat(select(calls.diff(keysOf(approved), keysOf(newer)), 1, 4))
        .containsExactly(row(drift, breaks));
    assertThat(select(calls.merge(keysOf(approved), keysOf(newer)), HIVE_TYPE, FREQUENCY))
        .containsExactly(row(mergedType, 2L));
  }

  @Test
  void reportsTheBreakingKeysFirstAndStopsWhenAsked() {
    Object approved = calls.keys(json("{'same':1,'gone':1,'z':1}"));
    Object newer = calls.keys(json("{'same':2,'added':true,'z':'x'}"));
    assertThat(calls.diff(approved, newer))
        .containsExactly(
            row("z", "does_not_fit", "bigint", "string", true),
            row("added", "new", null, "boolean", false),
            row("gone", "absent", "bigint", null, false));
    assertThatThrownBy(() -> calls.diff(approved, newer, "onBreak=error"))
        .hasMessageContaining("1 key: 'z' was bigint and is string");
    assertThat(calls.diff(approved, calls.keys(json("{}")), "onBreak=error")).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({
    "0.123456789012345678, 0.25, may_not_fit",
    "0.5, 1234567890123456, may_not_fit",
    "[1], [null], does_not_fit"
  })
  void previousKeysSettleWhatTheTablesAloneCannot(
      String approvedValue, String value, String withoutPrevious, @TempDir Path folder)
      throws IOException {
    List<List<@Nullable Object>> approved = keysOf(approvedValue);
    Path file = Files.writeString(folder.resolve("keys.jsonl"), KeysLine.write(approved.get(0)));
    assertThat(select(calls.diff(approved, keysOf(value)), 1))
        .containsExactly(row(withoutPrevious));
    assertThat(calls.diff(approved, keysOf(value, "previousKeys=" + file))).isEmpty();
  }

  @Test
  void mergingKeepsTheApprovedNames() {
    assertThat(
            select(
                calls.merge(calls.keys(json("{'a.b':1}")), calls.keys(json("{'a_b':1,'a.b':2}"))),
                KEY,
                FREQUENCY,
                COLUMN_NAME))
        .containsExactly(row("a.b", 2L, "a_b"), row("a_b", 1L, "a_b_2"));
  }

  @Test
  void refusesTwoTablesInOne() {
    List<?> both = Stream.concat(keysOf("1").stream(), keysOf("2").stream()).toList();
    assertThatThrownBy(() -> calls.diff(both, keysOf("1"))).hasMessageContaining("two rows");
  }
}
