package forage.acceptance.launcher;

import static forage.acceptance.harness.PartFiles.lines;
import static forage.launcher.engine.EngineKind.PIG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.TestEngine;
import forage.jobs.script.Language;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How Pig scripts, printed and shipped, treat a cluster's folders. */
class PigFoldersIT {
  private static final String SHIPPED = TagScripts.shipped(Language.PIG);

  private final Map<String, String> parameters = new HashMap<>();

  private void start(TestEngine engine) {
    engine.file("in/ds=1/region=eu/part-0", "a\nb\n");
    engine.file("in/ds=2/region=eu/part-0", "bad\n");
    engine.file("out/ds=1/part-7", "stale\n");
    engine.file("out/ds=2/part-0", "other\n");
    parameters.putAll(
        Map.of(
            "inputTableName", engine.path("in").toString(),
            "inputTablePartitions", "ds=1/region=eu",
            "inputSchema", "id:chararray",
            "outputTableName", engine.path("out").toString(),
            "outputTablePartition", "ds=1",
            "idColName", "id",
            "tag", "new"));
  }

  private void runPrinted(TestEngine engine) {
    engine.run(TagScripts.printed(Language.PIG, parameters));
  }

  private void runShipped(TestEngine engine) {
    engine.run(SHIPPED, parameters);
  }

  @EngineTest(PIG)
  void printedScriptRewritesOnlyItsOwnPartition(TestEngine engine) throws IOException {
    rewritesOnlyItsOwnPartition(engine, () -> runPrinted(engine));
  }

  @EngineTest(PIG)
  void shippedScriptRewritesOnlyItsOwnPartition(TestEngine engine) throws IOException {
    rewritesOnlyItsOwnPartition(engine, () -> runShipped(engine));
  }

  private void rewritesOnlyItsOwnPartition(TestEngine engine, Runnable job) throws IOException {
    start(engine);
    parameters.put("inputTablePartitions", "ds=3/region=eu");
    assertThatThrownBy(job::run).hasMessageContainingAll("does not exist", "ds=3");
    parameters.put("inputTablePartitions", "ds=2/region=eu");
    assertThatThrownBy(job::run).hasMessageContaining("assertion failed");
    assertThat(lines(engine.path("out/ds=1"))).containsExactly("stale");

    engine.file("out/.forage-ds=1/killed/ds=1/part-0", "left by a killed run\n");
    parameters.putAll(
        Map.of(
            "inputTablePartitions", "ds=1/region=eu",
            "coreNum", "2",
            "memSizePerCore", "1024",
            "lifecycle", "28"));
    job.run();

    assertThat(lines(engine.path("out/ds=1"))).containsExactlyInAnyOrder("a\tnew", "b\tnew");
    assertThat(engine.path("out/ds=1").toFile().list()).contains("part-r-00001", "_LIFECYCLE_28");
    assertThat(lines(engine.path("out/ds=2"))).containsExactly("other");
    assertThat(engine.path("").toFile().list()).containsExactlyInAnyOrder("in", "out");
    assertThat(engine.path("out").toFile().list()).containsExactlyInAnyOrder("ds=1", "ds=2");

    parameters.remove("lifecycle");
    job.run();
    assertThat(engine.path("out/ds=1").toFile().list((folder, name) -> name.startsWith("_LIFE")))
        .containsExactly("_LIFECYCLE_28");
  }

  @EngineTest(PIG)
  void outputsThatDifferOnlyInCaseAreTwoPlaces(TestEngine engine) {
    start(engine);
    engine.file("a/part-0", "a\n");
    parameters.putAll(
        Map.of(
            "inputTableName",
            engine.path("a").toString(),
            "outputTableName",
            engine.path("A").toString()));
    parameters.keySet().removeAll(List.of("inputTablePartitions", "outputTablePartition"));
    runPrinted(engine);
    assertThat(lines(engine.path("A"))).containsExactly("a\tnew");
    assertThat(lines(engine.path("a"))).containsExactly("a");
  }

  @EngineTest(PIG)
  void outputMayLieOnAnotherFileSystemThanTheDefault(TestEngine engine) {
    start(engine);
    parameters.put("outputTableName", "viewfs://lake/mounted/out");
    engine.run(
        "SET fs.viewfs.mounttable.lake.link./mounted '"
            + engine.path("").toUri()
            + "';\n"
            + SHIPPED,
        parameters);
    assertThat(lines(engine.path("out/ds=1"))).containsExactlyInAnyOrder("a\tnew", "b\tnew");
    assertThat(engine.path("out").toFile().list()).containsExactlyInAnyOrder("ds=1", "ds=2");
  }

  @EngineTest(PIG)
  void forgottenOutputPartitionDeletesNoPartitions(TestEngine engine) throws IOException {
    start(engine);
    parameters.remove("outputTablePartition");

    assertThatThrownBy(() -> runPrinted(engine)).hasMessageContaining("holds the folder 'ds=");
    assertThatThrownBy(() -> runShipped(engine)).hasMessageContaining("holds the folder 'ds=");

    assertThat(lines(engine.path("out/ds=1"))).containsExactly("stale");
  }

  @EngineTest(PIG)
  void shippedScriptStopsAtAnEmptyOutputName(TestEngine engine) {
    start(engine);
    // With no name in front of it, this partition is an absolute path.
    String partition = engine.path("out/ds=1").toString().substring(1);
    parameters.putAll(Map.of("outputTableName", "", "outputTablePartition", partition));
    assertThatThrownBy(() -> engine.run("cd " + engine.path("") + ";\n" + SHIPPED, parameters))
        .hasMessageContaining("a table that the job writes is empty");

    assertThat(lines(engine.path("out/ds=1"))).containsExactly("stale");
  }

  @EngineTest(PIG)
  void noOutputIsReplacedUnlessAllAreWritten(TestEngine engine) throws IOException {
    start(engine);
    String script =
"""
DEFINE Publish forage.pig.Publish('reads=$in', 'writes=$out', 'writes=$copy/deep');
records = LOAD '$in' AS (id:chararray);
STORE records INTO '$out' USING Publish;
exec;
ASSERT records BY id == 'a', 'assertion failed';
STORE records INTO '$copy/deep' USING Publish;
""";
    Map<String, String> paths =
        Map.of(
            "in",
            engine.path("in/ds=1").toString(),
            "out",
            engine.path("out/ds=1").toString(),
            "copy",
            engine.path("copy").toString());
    assertThatThrownBy(() -> engine.run(script, paths)).hasMessageContaining("assertion failed");
    assertThat(lines(engine.path("out/ds=1"))).containsExactly("stale");
    assertThat(engine.path("copy")).doesNotExist();
  }

  @EngineTest(PIG)
  void oddPathsAndPartitionsStayText(TestEngine engine) throws IOException {
    start(engine);
    String odd = "it's `a`; \"b\" $x";
    engine.file(odd + "/at=10%3A30 %2A/part-0", "c\n");
    parameters.putAll(
        Map.of(
            "inputTableName",
            engine.path(odd).toString(),
            "inputTablePartitions",
            "at=10:30 *",
            "outputTableName",
            engine.path(odd + " ${y}").toString(),
            "outputTablePartition",
            "at=10:30"));
    runPrinted(engine);
    parameters.put("outputTableName", engine.path("out").toString());
    runPrinted(engine);

    assertThat(lines(engine.path(odd + " ${y}/at=10%3A30"))).containsExactly("c\tnew");
    assertThat(lines(engine.path("out/at=10%3A30"))).containsExactly("c\tnew");
  }
}
