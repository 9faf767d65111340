package forage.core.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.core.ForageException;
import forage.core.value.DataType;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnListTest {
  @Test
  void readsKeysTypesAndNames() {
    assertThat(ColumnList.parse(" a.b , price : decimal(9, 2) as p,Order Date AS d, l:array<int>"))
        .containsExactly(
            new ColumnSpec("a.b", null, null),
            new ColumnSpec("price", DataType.decimal(9, 2), "p"),
            new ColumnSpec("Order Date", null, "d"),
            new ColumnSpec("l", DataType.array(DataType.INT), null));
  }

  @Test
  void aJsonStringHoldsAnyKey() {
    assertThat(ColumnList.parse("\"a,b:c AS \\\"d\\\"\\n\":long AS x, \"\""))
        .containsExactly(
            new ColumnSpec("a,b:c AS \"d\"\n", DataType.BIGINT, "x"),
            new ColumnSpec("", null, null));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a,,b       | needs a key at ',b'
          a,         | needs a key at its end
          a AS       | needs a name at its end
          "a         | needs a whole JSON string
          "a" b      | needs a comma at 'b'
          dc:title   | A key that holds a colon is written as a JSON string
          a, b AS a  | column 'a' is listed twice
          """)
  void aFaultSaysWhatIsMissingAndWhere(String list, String message) {
    assertThatThrownBy(() -> ColumnList.parse(list))
        .isInstanceOf(ForageException.class)
        .hasMessageContaining(message);
  }

  @Test
  void randomTextIsRefusedOrSurvivesARoundTrip() {
    String[] pieces = {
      "a", "é", " ", ",", ":", "\"", "\\", " AS ", "AS", "int", "decimal(", "9", ")", "\n", "\\u"
    };
    Random random = new Random(1);
    int accepted = 0;
    for (int run = 0; run < 20_000; run++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(8), 0, pieces.length).forEach(i -> text.append(pieces[i]));
      List<ColumnSpec> columns;
      try {
        columns = ColumnList.parse(text.toString());
      } catch (ForageException refused) {
        continue;
      }
      assertThat(ColumnList.parse(ColumnList.format(columns))).isEqualTo(columns);
      accepted++;
    }
    assertThat(accepted).isGreaterThan(1000);
  }
}
