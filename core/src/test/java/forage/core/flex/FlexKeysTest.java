package forage.core.flex;

import static forage.core.flex.Calls.COLUMN_NAME;
import static forage.core.flex.Calls.FREQUENCY;
import static forage.core.flex.Calls.GUESS;
import static forage.core.flex.Calls.HIVE_TYPE;
import static forage.core.flex.Calls.KEY;
import static forage.core.flex.Calls.PIG_TYPE;
import static forage.core.flex.Calls.json;
import static forage.core.flex.Calls.row;
import static forage.core.flex.Calls.select;
import static forage.core.value.DataType.STRING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.core.flex.keys.KeysLine;
import forage.core.function.Aggregator;
import forage.core.value.Column;
import forage.core.value.DataType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlexKeysTest {
  private final Calls calls = new Calls();

  @Test
  void ordersByFrequencyAndThenByKeyBytes() {
    assertThat(calls.keys(json("{'l':[],'b':true,'B':'twelve bytes'}", "{'l':[4]}", "{'l':null}")))
        .containsExactly(
            row("l", 3L, "long varbinary(52)", "array<bigint>", "{(value:long)}", "l", 1L, 26L),
            row("B", 1L, "varchar(24)", "string", "chararray", "b_2", 0L, 12L),
            row("b", 1L, "varchar(20)", "boolean", "boolean", "b", 0L, 1L));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          9007199254740993                           | bigint         | long
          1;9223372036854775808                      | decimal(38,0)  | bigdecimal
          0;0.25                                     | double         | double
          9007199254740993;0.5                       | decimal(17,1)  | bigdecimal
          1e400                                      | string         | chararray
          '12'                                       | string         | chararray
          '2.4.1'                                    | string         | chararray
          '2024-02-29';null                          | date           | datetime
          '2024-02-30'                               | string         | chararray
          '2024-01-01T10:00:00.123'                  | timestamp      | datetime
          '2024-01-01T10:00:00Z'                     | string         | chararray
          '2024-01-01';'2024-01-01T10:00:00'         | string         | chararray
          null                                       | string         | chararray
          1;true                                     | string         | chararray
          [1];2                                      | string         | chararray
          [1,null];[0.5]                             | array<double>  | {(value:double)}
          [1,'a']                                    | array<string>  | {(value:chararray)}
          [[1]];[{'a':1}]                            | array<string>  | {(value:chararray)}
          """)
  void typesFitEveryValue(String values, String hiveType, String pigType) {
    String[] records =
        Arrays.stream(values.split(";")).map(v -> "{'k':" + v + "}").toArray(String[]::new);
    assertThat(select(calls.keys(json(records)), HIVE_TYPE, PIG_TYPE))
        .containsExactly(row(hiveType, pigType));
  }

  @Test
  void readsTheTextOfMapsAsNumbersUnlessAZeroLeads() {
    List<?> maps =
        List.of(Map.of("zip", "0042", "x", "0", "on", "true"), Map.of("zip", "17", "x", "0.25"));
    assertThat(select(calls.keys(DataType.map(STRING, STRING), List.of(maps)), KEY, HIVE_TYPE))
        .containsExactly(row("x", "double"), row("zip", "string"), row("on", "boolean"));
  }

  @Test
  void flattensMapsOfNestedValues() {
    DataType value =
        DataType.struct(
            new Column("n", DataType.DOUBLE), new Column("ids", DataType.array(DataType.INT)));
    List<?> maps = List.of(Map.of(7, row(1.5, List.of(1, 2))));
    assertThat(select(calls.keys(DataType.map(DataType.INT, value), List.of(maps)), KEY, HIVE_TYPE))
        .containsExactly(row("7.ids", "array<bigint>"), row("7.n", "double"));
  }

  @Test
  void namesColumnsLegallyAndDistinctly() {
    List<?> record = json("{'a.b':1,'a-b':2,'a_b':3,'order':4,'9':5,'':6,'café':7,'_id':8}");
    assertThat(select(calls.keys(record), KEY, COLUMN_NAME))
        .containsExactlyInAnyOrder(
            row("a_b", "a_b"),
            row("a-b", "a_b_2"),
            row("a.b", "a_b_3"),
            row("order", "order_"),
            row("9", "key_9"),
            row("", "unnamed"),
            row("café", "cafe"),
            row("_id", "id"));
  }

  @Test
  void aPreviousKeyKeepsItsNameAndNoOtherTakesIt(@TempDir Path folder) throws IOException {
    Path previous = folder.resolve("part-r-00000");
    Files.write(
        previous, calls.keys(json("{'a.b':1,'X':2}")).stream().map(KeysLine::write).toList());
    assertThat(
            select(
                calls.keys(json("{'a.b':1,'a_b':2,'x':3}"), "previousKeys=" + previous),
                KEY,
                COLUMN_NAME))
        .containsExactly(row("a.b", "a_b"), row("a_b", "a_b_2"), row("x", "x_2"));
  }

  @Test
  void aDeclaredKeyKeepsItsType() {
    List<?> record = json("{'id':1,'price':2,'name':'eleven byte'}");
    assertThat(
            select(
                calls.keys(record, "declared=id:int, price:numeric(9,2)", "multiplier=3"),
                KEY,
                GUESS))
        .containsExactly(
            row("id", "int"), row("name", "varchar(33)"), row("price", "numeric(9,2)"));
  }

  @Test
  void aSkippedRecordLeavesNoTrace() {
    List<?> records = json("{'g':1}", null, " ", "{'h':1,'g':");
    assertThat(select(calls.keys(records, "onBadRecord=skip"), KEY, FREQUENCY))
        .containsExactly(row("g", 1L));
    assertThat(calls.environment.count("BAD_RECORDS_SKIPPED")).isEqualTo(1);
    assertThatThrownBy(() -> calls.keys(records))
        .hasMessageContainingAll("flex_keys: ", "{\"h\":1,\"g\":", "onBadRecord=skip");
  }

  @Test
  void tooManyKeysNamesThePathUnderWhichTheyMultiply() {
    List<String> records =
        IntStream.range(0, 50)
            .mapToObj("{\"a\":1,\"by\":{\"user\":{\"u%d\":{\"n\":1}}}}"::formatted)
            .toList();
    assertThatThrownBy(() -> calls.keys(records, "maxDistinctKeys=20"))
        .hasMessageContainingAll("maxDistinctKeys=20", "'by.user'", "keepWhole");
    assertThat(select(calls.keys(records, "maxDistinctKeys=2", "keepWhole=by.user"), KEY))
        .containsExactly(row("a"), row("by.user"));
  }

  @Test
  void theStateDoesNotGrowWithTheRecords() {
    Aggregator.Group<?> group =
        new Aggregator(
                FlexKeysFunction.DEFINITION,
                calls.environment.bind(FlexKeysFunction.DEFINITION, List.of(STRING)))
            .newGroup();
    group.add(new Object[] {"{\"a\":\"0\"}"});
    long afterOne = group.estimatedBytes();
    IntStream.range(0, 10_000).forEach(i -> group.add(new Object[] {"{\"a\":\"" + i + "\"}"}));
    assertThat(group.estimatedBytes()).isEqualTo(afterOne);
    assertThat(group.pack().length()).isLessThan(20);
  }
}
