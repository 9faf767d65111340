package forage.core.flex.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.core.table.TableFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeysFileTest {
  private static final String HEADER = KeysFormat.COLUMN_NAMES.replace(" ", "") + "\n";
  private static final List<Object> ROW =
      List.of(" a b", 3L, "varchar(20)", "bigint", "long", "a_b", 1L, 2L);

  @TempDir private Path folder;

  private List<List<Object>> read(String name, String text) throws IOException {
    Path file = Files.writeString(folder.resolve(name), text);
    return KeysFormat.write(KeysFile.read(TableFiles.local(file.toString())));
  }

  @Test
  void readsWhatTheLauncherAndBothEnginesStore() throws IOException {
    String cells = " a b,3,varchar(20),bigint,long,a_b,1,2\n";
    assertThat(read("keys.csv", HEADER + cells)).containsExactly(ROW);
    assertThat(read("000000_0", cells.replace(',', '\u0001'))).containsExactly(ROW);
    assertThat(read("part-r-00000", KeysLine.write(ROW))).containsExactly(ROW);
    assertThat(read("part-r-00001", "")).isEmpty();
  }

  @Test
  void namesTheLineAndColumnOfAFault() {
    assertThatThrownBy(() -> read("keys.csv", HEADER + "a,many,varchar(20),bigint,long,a,1,2\n"))
        .hasMessageContainingAll("line 2", "frequency is 'many'");
    assertThatThrownBy(() -> read("events.jsonl", "{\"id\":1}"))
        .hasMessageContainingAll("line 1", "frequency is missing");
  }

  @Test
  void aLineHoldsAnyKey() {
    List<Object> row =
        List.of("\t\r\n\u0001\"😀", 1L, "varchar(20)", "date", "datetime", "k", 0L, 9L);
    assertThat(KeysLine.write(row)).doesNotContain("\t", "\r", "\n", "\u0001");
    assertThat(KeysLine.read(KeysLine.write(row))).isEqualTo(row);
    assertThatThrownBy(() -> KeysLine.read("a\t1")).hasMessageContaining("no JSON object");
  }
}
