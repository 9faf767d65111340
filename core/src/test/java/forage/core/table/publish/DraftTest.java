package forage.core.table.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DraftTest {
  private static final List<String> OUTPUTS = List.of("index", "rows");

  @TempDir Path root;

  @ParameterizedTest
  @CsvSource({
    "true,false,true",
    "true,true,true",
    "false,false,true",
    "false,true,true",
    "true,false,false",
    "true,true,false"
  })
  void afterAFaultAtAnyStepOneVersionIsWholeAndARerunFinishes(
      boolean dies, boolean fileByFile, boolean hadOutputs) throws IOException {
    int step = 0;
    for (boolean failed = true; failed; step++) {
      Path folder = Files.createDirectory(root.resolve("step" + step));
      if (hadOutputs) {
        run(sound(), folder, "old");
      }
      FailingFiles files = new FailingFiles(step, dies, fileByFile);
      boolean published = tries(files, folder);
      failed = files.hasFailed();

      String before = hadOutputs ? "old" : "";
      if (!fileByFile) {
        assertThat(List.of(readable(folder, "index"), readable(folder, "rows")))
            .as("what a reader finds after step %d", step)
            .isIn(List.of(before, before), List.of("new", before), List.of("new", "new"));
      }
      for (String output : OUTPUTS) {
        draft(sound(), folder.resolve(output)).recover();
      }
      List<String> found =
          List.of(version(folder.resolve("index")), version(folder.resolve("rows")));
      assertThat(found)
          .as("after step %d", step)
          .isIn(List.of(before, before), List.of("new", before), List.of("new", "new"));
      if (published) {
        assertThat(found).containsOnly("new");
      } else if (!dies) {
        assertThat(found.get(0)).as("a fault that passes leaves a pair").isEqualTo(found.get(1));
      }

      run(sound(), folder, "rerun");
      assertThat(folder.toFile().list()).containsExactlyInAnyOrderElementsOf(OUTPUTS);
      assertThat(OUTPUTS).allMatch(output -> version(folder.resolve(output)).equals("rerun"));
    }
    assertThat(step).as("steps that were failed").isGreaterThan(15);
  }

  @Test
  void ofTwoRunsThatOverlapTheLaterPublishesNothing() throws IOException {
    Draft slow = written(sound(), root.resolve("index"), "slow");
    run(sound(), root, "fast");

    assertThatThrownBy(() -> Draft.publish(List.of(slow))).hasMessageContaining("another run");
    slow.discard();
    assertThat(version(root.resolve("index"))).isEqualTo("fast");
    assertThat(root.toFile().list()).containsExactlyInAnyOrderElementsOf(OUTPUTS);
  }

  @Test
  void whatSomeoneElseWroteAfterADeathIsNotMixedWithTheOldVersion() throws IOException {
    run(sound(), root, "old");
    for (int step = 0; Files.exists(root.resolve("index")); step++) {
      tries(new FailingFiles(step, true, false), root);
    }
    Files.writeString(Files.createDirectory(root.resolve("index")).resolve("restored"), "mine");

    assertThatThrownBy(() -> run(sound(), root, "rerun"))
        .hasMessageContainingAll("had not finished", ".forage-index");
    assertThat(root.resolve("index").toFile().list()).containsExactly("restored");
  }

  @Test
  void aDiscardedDraftTakesTheFoldersThatItMadeAlong() throws IOException {
    assertThat(written(sound(), root.resolve("table/a=1/b=2"), "new").discard()).isTrue();
    assertThat(root).isEmptyDirectory();
  }

  private static FileSystem sound() throws IOException {
    return new FailingFiles(Integer.MAX_VALUE, false, false);
  }

  private static boolean tries(FileSystem files, Path folder) {
    try {
      run(files, folder, "new");
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  private static void run(FileSystem files, Path folder, String version) throws IOException {
    List<Draft> drafts = new ArrayList<>();
    try {
      for (String output : OUTPUTS) {
        drafts.add(written(files, folder.resolve(output), version));
      }
      Draft.publish(drafts);
    } finally {
      drafts.forEach(Draft::discard);
    }
  }

  private static Draft draft(FileSystem files, Path output) {
    return new Draft(files, new org.apache.hadoop.fs.Path("file:" + output));
  }

  /** Each version has a part of its own, and one whose name the others have too. */
  private static Draft written(FileSystem files, Path output, String version) throws IOException {
    Draft draft = draft(files, output);
    draft.open();
    Path folder = Files.createDirectory(Path.of(draft.path().toUri()));
    Files.writeString(folder.resolve("part-0"), version);
    Files.writeString(folder.resolve("part-" + version), version);
    return draft;
  }

  private static String readable(Path folder, String output) throws IOException {
    org.apache.hadoop.fs.Path path = draft(sound(), folder.resolve(output)).target();
    return version(Path.of(Draft.readable(sound(), path).toUri()));
  }

  /** The version that the folder holds whole; empty if there is no folder. */
  private static String version(Path folder) {
    if (!Files.exists(folder)) {
      return "";
    }
    String version = org.assertj.core.api.Assertions.contentOf(folder.resolve("part-0").toFile());
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("part-0", "part-" + version);
    return version;
  }
}
