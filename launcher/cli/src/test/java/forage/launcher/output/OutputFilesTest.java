package forage.launcher.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.core.value.Column;
import forage.core.value.DataType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.apache.hadoop.fs.FileUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFilesTest {
  @TempDir Path folder;
  private final OutputFiles outputs = new OutputFiles();

  private static void draft(OutputFiles outputs, Path file, boolean overwrite, String cell) {
    outputs.reserve(file, overwrite);
    outputs.write(
        file,
        new Rows(List.of(new Column("a", DataType.STRING)), row -> row.accept(List.of(cell))));
  }

  @Test
  void filesAppearOnlyAtTheCommit() {
    draft(outputs, folder.resolve("a.csv"), false, "x");
    draft(outputs, folder.resolve("b.JSONL"), false, "y");
    assertThat(folder.toFile().list()).allMatch(name -> name.startsWith("."));

    outputs.commit();

    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.csv", "b.JSONL");
    assertThat(folder.resolve("b.JSONL")).hasContent("{\"a\":\"y\"}");
  }

  @Test
  void existingFileIsRefusedBeforeAnyWork() throws IOException {
    Path file = Files.writeString(folder.resolve("a.csv"), "old");

    assertThatThrownBy(() -> outputs.reserve(file, false)).hasMessageContaining("--overwrite");
  }

  @Test
  void folderIsNeverReplaced() throws IOException {
    Path named = Files.createDirectory(folder.resolve("a.csv"));

    assertThatThrownBy(() -> outputs.reserve(named, true))
        .hasMessageContaining("not an ordinary file");
  }

  @Test
  void replacedFileKeepsItsPermissionsAndTheLinksToIt() throws IOException {
    Path file = Files.writeString(folder.resolve("a.csv"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("latest.csv"), file);

    draft(outputs, link, true, "new");
    outputs.commit();

    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("a\nnew");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
    assertThat(folder.toFile().list()).hasSize(2);
  }

  @Test
  void ofTwoRunsForOneFileTheLaterFailsAndWritesNothing() {
    OutputFiles faster = new OutputFiles();
    draft(outputs, folder.resolve("own.csv"), false, "slow");
    draft(outputs, folder.resolve("a.csv"), false, "slow");
    draft(faster, folder.resolve("a.csv"), false, "fast");

    faster.commit();
    assertThatThrownBy(outputs::commit).hasMessageContaining("a.csv exists");
    outputs.discard();

    assertThat(folder.toFile().list()).containsExactly("a.csv");
    assertThat(folder.resolve("a.csv")).hasContent("a\nfast");
  }

  @Test
  void fileThatCannotBePlacedTakesBackTheOnesBeforeIt() throws IOException {
    Path index = Files.writeString(folder.resolve("index.csv"), "old");
    Path vanishing = Files.createDirectory(folder.resolve("gone"));
    draft(outputs, index, true, "new");
    draft(outputs, folder.resolve("fresh.csv"), false, "new");
    draft(outputs, vanishing.resolve("rows.csv"), false, "new");
    FileUtil.fullyDelete(vanishing.toFile());

    assertThatThrownBy(outputs::commit).hasMessageContainingAll("rows.csv", "no such file");
    outputs.discard();

    assertThat(folder.toFile().list()).containsExactly("index.csv");
    assertThat(index).hasContent("old");
  }
}
