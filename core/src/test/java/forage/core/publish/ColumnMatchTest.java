package forage.core.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnMatchTest {
  @ParameterizedTest
  @CsvSource({
    "qty price, PRICE qty, false, '[1, 0]', []",
    "qty, price qty, false, '[-1, 0]', []",
    "price color, price qty, false, '[0, -1]', [1]",
    "id key_value, uid kv, true, '[0, 1]', []",
    "id key_value, key_value uid, true, '[1, -1]', [0]",
    "id a b, id c, true, '[0, -1]', '[1, 2]'"
  })
  void columnsGoByNameUnlessTheTableOnlyRenamesThem(
      String result, String table, boolean mayRename, String sources, String unplaced) {
    List<String> names = List.of(result.split(" "));
    int[] found = ColumnMatch.sources(names, List.of(table.split(" ")), mayRename);

    assertThat(Arrays.toString(found)).isEqualTo(sources);
    assertThat(Arrays.toString(ColumnMatch.unplaced(found, names.size()))).isEqualTo(unplaced);
  }
}
