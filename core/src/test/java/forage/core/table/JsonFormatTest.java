package forage.core.table;

import static org.assertj.core.api.Assertions.assertThat;

import forage.core.value.Column;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonFormatTest extends TableFixture {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"id\":1,\"name\":\"Zoë\"}\n{\"id\":2}\n",
        "\ufeff{\"name\":\"Zo\\u00eb\",\"id\":1}\r\n\r\n{\"id\":0,\"id\":2,\"name\":null}",
        "{\n  \"ID\": 1,\n  \"name\": \"Zoë\"\n}\n{\n  \"ID\": 2\n}\n",
        "[\n {\"id\":1,\"name\":\"Zoë\",\"x\":{\"id\":9}},\n {\"id\":2}\n]"
      })
  void anOrdinaryFileGivesTheCleanFilesRows(String text) throws IOException {
    for (Path file : List.of(write("t.json", text), write("part-0.gz", gzip(text)))) {
      assertThat(read(file, List.of("id", "name")))
          .containsExactly(row("1", "Zoë"), row("2", null));
    }
  }

  @Test
  void cellsKeepTheirTextAndTellTheirForm() throws IOException {
    Path file =
        write("t.jsonl", "{\"a\":\"1\",\"b\":1.10,\"c\":true,\"d\":[ 1e400, {\"e\":\"\"} ]}");
    Table table = open(file, List.of());
    try (RowCursor rows = table.read(table.columns())) {
      rows.next();
      assertThat(IntStream.range(0, 4).mapToObj(rows::text))
          .containsExactly("1", "1.10", "true", "[1e400,{\"e\":\"\"}]");
      assertThat(IntStream.range(0, 4).mapToObj(rows::form))
          .containsExactly(
              CellForm.JSON_STRING,
              CellForm.JSON_NUMBER,
              CellForm.JSON_BOOLEAN,
              CellForm.JSON_NESTED);
    }
  }

  @Test
  void aKeyThatComesLateIsAColumn() throws IOException {
    write("t/a.jsonl", "{\"id\":1}\n".repeat(500) + "{\"late\":2}");
    write("t/b.jsonl", "{\"later\":3}");
    assertThat(open(folder.resolve("t"), List.of("later")).columns())
        .extracting(Column::name)
        .containsExactly("id", "late", "later");
    assertRefused(() -> open(folder.resolve("t"), List.of("x")), "no column 'x'", "'late'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"id\":", "{\"id\":2\n{\"id\":3}", "7", "[[1]]", "id"})
  void aBadRecordNamesItsLine(String bad) {
    assertRefused(
        () -> read(write("t.jsonl", "{\"id\":1}\n" + bad), List.of("id")), "t.jsonl, line 2: ");
  }
}
