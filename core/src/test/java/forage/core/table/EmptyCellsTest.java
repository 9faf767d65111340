package forage.core.table;

import static org.assertj.core.api.Assertions.assertThat;

import forage.core.sparse.IndexFile;
import forage.core.value.DataType;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An empty cell with quotes, and one without. */
class EmptyCellsTest extends TableFixture {
  private IndexFile index(String rows) throws IOException {
    Table table = open(write("i.csv", "key,key_id\n" + rows), List.of());
    return new IndexFile(table, "key", "key_id", DataType.BIGINT);
  }

  @Test
  void inDataBothAreNull() throws IOException {
    assertThat(read(write("t.csv", "a,b,c\n\"\",,1\n"), List.of()))
        .containsExactly(row(null, null, "1"));
  }

  @Test
  void inAnIndexQuotesMakeTheEmptyKey() throws IOException {
    try (RowCursor rows = index("7,1\n\"\",2\n").read()) {
      assertThat(rows.next() && rows.next()).isTrue();
      assertThat(rows.get(0)).isEqualTo("");
    }
    assertRefused(index("7,1\n,2\n")::check, "line 3");
  }
}
