package forage.acceptance.launcher;

import static forage.launcher.engine.EngineKind.PIG;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.assertj.core.api.ThrowingConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Whole calls of {@code scripts/forage} that meet each other, a signal or a full disk. */
class DisturbedRunsIT {
  private static final String INDEX = "key,key_id\nant,1\n";
  private static final String CALL =
      "TMPDIR=tmp exec scripts/forage triple-to-kv --id id --key k --value v --index index.csv"
          + " --input %1$s.csv --output %1$s-rows.csv --index-output %1$s-index.csv";

  private Path folder;

  @BeforeEach
  void writeInputs() throws IOException {
    folder = Shell.withScripts();
    Files.createDirectory(folder.resolve("tmp"));
    Files.writeString(folder.resolve("index.csv"), INDEX);
    Files.writeString(folder.resolve("a.csv"), "id,k,v\n" + "r,bee,1\n".repeat(50_000));
    Files.writeString(folder.resolve("b.csv"), "id,k,v\nr,cow,7\n");
  }

  @EngineTest(PIG)
  void twoAtOnceEachGiveTheirOwnResult() throws IOException, InterruptedException {
    Process first = start(CALL.formatted("a"));
    Process second = start(CALL.formatted("b"));
    assertThat(first.waitFor()).isZero();
    assertThat(second.waitFor()).isZero();
    assertThat(folder.resolve("a-rows.csv")).hasContent("id,key_value\nr,2:50000");
    assertThat(folder.resolve("a-index.csv")).hasContent(INDEX + "bee,2");
    assertThat(folder.resolve("b-rows.csv")).hasContent("id,key_value\nr,2:7");
    assertThat(folder.resolve("b-index.csv")).hasContent(INDEX + "cow,2");
  }

  @EngineTest(PIG)
  void aTerminatedLauncherLeavesNothing() throws Exception {
    stopMidway(CALL, ProcessHandle::destroy);
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
  }

  @EngineTest(PIG)
  @EnabledOnOs(OS.LINUX)
  void anInterruptedLauncherLeavesNothing() throws Exception {
    // A build in the background ignores interrupts, and its children inherit that.
    stopMidway(
        CALL.replace("exec ", "exec env --default-signal=INT "),
        launcher -> Shell.run(folder, "kill -INT " + launcher.pid()).succeeded());
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
  }

  @EngineTest(PIG)
  void aKilledLauncherTakesItsEngineAlong() throws Exception {
    stopMidway(CALL, ProcessHandle::destroyForcibly);
  }

  @EngineTest(PIG)
  void aScratchFileThatCannotGrowIsAnErrorOfAFewLines() throws IOException, InterruptedException {
    Shell.run(folder, "scripts/forage --help").succeeded(); // Any build comes before the limit.
    assertThat(Shell.run(folder, "ulimit -f 500\n" + CALL.formatted("a")).expect(1).err())
        .contains("File too large")
        .doesNotContain("\tat ");
    assertNoOutput();
  }

  /** The engine starts before such an input has been read to its end. */
  @EngineTest(PIG)
  void aLargeInputGivesItsRowOrTheLineOfItsLastFault() throws IOException, InterruptedException {
    String triples = "id,k,v\n" + ("r," + "e".repeat(1000) + ",1\n").repeat(10_000);
    Files.writeString(folder.resolve("a.csv"), triples + "r,bee,many\n");
    assertThat(Shell.run(folder, CALL.formatted("a")).expect(1).err())
        .contains("a.csv, line 10002: 'many' in column 'v' is no number.");
    assertNoOutput();
    assertThat(folder.resolve("tmp")).isEmptyDirectory();

    Files.writeString(folder.resolve("a.csv"), triples + "r,ant,0.5\n");
    Shell.run(folder, CALL.formatted("a")).succeeded();
    assertThat(folder.resolve("a-rows.csv")).hasContent("id,key_value\nr,\"1:0.5,2:10000.0\"");
  }

  private void stopMidway(String call, ThrowingConsumer<ProcessHandle> signal) throws Exception {
    Process launcher = start(call.formatted("a"));
    Optional<ProcessHandle> engine = Optional.empty();
    while (engine.isEmpty() && !launcher.waitFor(50, TimeUnit.MILLISECONDS)) {
      engine =
          launcher
              .children()
              .filter(child -> child.info().commandLine().orElse("").contains("PigScriptRunner"))
              .findFirst();
    }
    assertThat(engine).isPresent();
    signal.accept(launcher.toHandle());
    assertThat(launcher.waitFor()).isNotZero();
    engine.get().onExit().get(2, TimeUnit.MINUTES);
    assertNoOutput();
  }

  private void assertNoOutput() {
    assertThat(
            folder.toFile().list((parent, name) -> name.endsWith(".csv") && !name.startsWith(".")))
        .containsExactlyInAnyOrder("a.csv", "b.csv", "index.csv");
    assertThat(folder.resolve("index.csv")).hasContent(INDEX);
  }

  private Process start(String command) throws IOException {
    return new ProcessBuilder("sh", "-c", command)
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(Files.createTempFile(folder, "call", ".log").toFile())
        .start();
  }
}
