package forage.core;

import static org.assertj.core.api.Assertions.assertThat;

import forage.core.flex.keys.KeysFile;
import forage.core.flex.keys.KeysTable;
import forage.core.function.TableFunction;
import forage.core.function.TestEnvironment;
import forage.core.sparse.KvToTripleFunction;
import forage.core.table.TableFiles;
import forage.core.value.DataType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Users have stored files like these. A sample must never be edited: add another instead. */
class StoredFormatsTest {
  private static final String SAMPLES = "../acceptance/releases/0.1.0/stored/";

  @Test
  void kvTextIsReadThroughItsIndex() throws IOException {
    TableFunction reader =
        new TestEnvironment()
            .bind(
                KvToTripleFunction.DEFINITION,
                List.of(DataType.STRING),
                "index=" + SAMPLES + "index.jsonl");
    List<List<Object>> pairs = new ArrayList<>();
    reader.process(
        new Object[] {Files.readAllLines(Path.of(SAMPLES, "rows.tsv")).get(1).split("\t")[1]},
        row -> pairs.add(List.of(String.valueOf(row[0]), row[1])));
    assertThat(pairs)
        .containsExactly(List.of("\"é\"\n", -0.5), List.of("007", 2e23), List.of("a,b:c", 10.0));
  }

  @Test
  void keysTableGivesItsColumns() {
    KeysTable keys = KeysFile.read(TableFiles.local(SAMPLES + "keys.jsonl"));
    assertThat(keys.columns(Long.MAX_VALUE))
        .extracting(
            column -> column.key() + " " + column.name() + " " + column.type().orElseThrow())
        .containsExactly(
            "id id bigint",
            "user.name user_name_2 string",
            "user_name user_name string",
            "day day date",
            "ok ok boolean",
            "score score double",
            "tags tags array<string>");
  }
}
