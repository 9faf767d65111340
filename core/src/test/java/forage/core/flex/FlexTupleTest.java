package forage.core.flex;

import static forage.core.flex.Calls.json;
import static forage.core.flex.Calls.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.core.value.Column;
import forage.core.value.DataType;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlexTupleTest {
  private final Calls calls = new Calls();

  private List<List<@Nullable Object>> tuple(List<?> records, String... strings) {
    return calls.rows(FlexTupleFunction.DEFINITION, records, strings);
  }

  @Test
  void readsTypedColumns() {
    assertThat(
            tuple(
                json("{'u':{'id':9223372036854775808},'d':'2024-02-29','l':[1,null],'t':true}"),
                "u.id:decimal(38,0), d:date, l:array<bigint>, l AS l_text, t, gone:int"))
        .containsExactly(
            row(
                new BigDecimal("9223372036854775808"),
                LocalDate.of(2024, 2, 29),
                row(1L, null),
                "[1,null]",
                "true",
                null));
  }

  @Test
  void matchesFlattenedKeysInTheirExactCase() {
    assertThat(
            tuple(
                json("{'Sku':1,'sku':2,'a':{'b':3},'x.y':{'z':4},'p, q:':5}"),
                "Sku:int, sku:int, SKU:int, a, x.y.z:int, \"p, q:\":int"))
        .containsExactly(row(1, 2, null, null, 4, 5));
  }

  @Test
  void namesItsColumnsLegally() {
    assertThat(
            calls
                .environment
                .bind(
                    FlexTupleFunction.DEFINITION,
                    List.of(DataType.STRING),
                    "Sku, sku, a.b, c AS a_b")
                .columns())
        .extracting(Column::name)
        .containsExactly("Sku", "sku_2", "a_b_2", "a_b");
  }

  @Test
  void anAbsentRecordGivesNullsAndASkippedOneNoRow() {
    assertThat(tuple(json(null, "", "{}", "{'a':1,'unwanted':[}"), "a, b", "onBadRecord=skip"))
        .containsExactly(row(null, null), row(null, null), row(null, null));
  }

  @Test
  void onlyTheLastValueOfARepeatedKeyMustFit() {
    assertThat(tuple(json("{'q':'x','q':8}", "{'q':7,'q':null}"), "q:int"))
        .containsExactly(row(8), row((Object) null));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1.5              | bigint
          2147483648       | int
          9007199254740993 | double
          0.125            | decimal(5,2)
          'yes'            | boolean
          '2024-02-30'     | date
          [1]              | bigint
          1                | array<bigint>
          [1,'x']          | array<bigint>
          """)
  void aValueThatDoesNotFitIsAnErrorOrACountedNull(String value, String type) {
    List<?> record = json("{'k':" + value + "}");
    assertThatThrownBy(() -> tuple(record, "k:" + type))
        .hasMessageContainingAll("key 'k' does not fit " + type, "onBadValue=null");
    assertThat(tuple(record, "k:" + type, "onBadValue=null")).containsExactly(row((Object) null));
    assertThat(calls.environment.count("BAD_VALUES_NULLED")).isEqualTo(1);
  }
}
