package forage.acceptance.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.Outcome;
import forage.acceptance.harness.Project;
import forage.acceptance.harness.SharedEngines;
import forage.acceptance.harness.TestEngine;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.jobs.parameter.Sink;
import forage.jobs.parameter.Source;
import forage.launcher.Main;
import forage.launcher.command.Host;
import forage.launcher.command.JobCommand;
import forage.launcher.command.LocalRun;
import forage.launcher.input.StagedInput;
import forage.launcher.input.Wanted;
import forage.launcher.output.Rows;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What every job's command does, from a user's file through an engine to an output. */
class LauncherIT {
  private static final String ODD = "it's `a`; $x ${y} é";

  static final class TagCommand extends JobCommand {
    TagCommand() {
      super(TagScripts.JOB);
    }

    @Override
    protected void run(LocalRun job) {
      String id = arguments().get(TagScripts.COLUMN);
      StagedInput input = job.stage(Source.MAIN, Wanted.none().typed(DataType.STRING, id));
      job.set(TagScripts.COLUMN, input.name(id));
      Rows tagged =
          job.expect(Sink.MAIN, List.of(input.column(id), new Column("tag", DataType.STRING)));
      job.run();
      job.deliver(Sink.MAIN, tagged);
    }
  }

  private static Outcome tag(TestEngine engine, Object... arguments) throws IOException {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Path temp = Files.createDirectories(engine.path("my temp"));
    Host host =
        Host.of(new PrintWriter(out), new PrintWriter(err))
            .withEngines(SharedEngines::get)
            .withTemp(temp);
    Stream<Object> call = Stream.concat(Stream.of("tag", "--engine", engine), Stream.of(arguments));
    int status =
        Main.run(host, List.of(TagCommand.class), call.map(String::valueOf).toArray(String[]::new));
    assertThat(temp).isEmptyDirectory();
    return new Outcome(status, out.toString(), err.toString());
  }

  @EngineTest
  void namesPathsAndKeysStayText(TestEngine engine) throws IOException {
    String name = ODD.replace("é", "e");
    Path input = engine.file(name + ".csv", ODD + ",n\n007,1\n1E5,2\nNA,3\n\\N,4\n\"a\nb\",5\n");
    Path output = engine.path(name + ".jsonl");

    Outcome outcome =
        tag(
            engine,
            "--input",
            input,
            "--id",
            ODD,
            "--tag",
            ODD,
            "--output",
            output,
            "--core-num=2");

    assertThat(outcome.succeeded().out()).isEmpty();
    assertThat(outcome.err()).contains("5 rows in", "5 rows out");
    assertThat(Files.readAllLines(output))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of("007", "1E5", "NA", "\\\\N", "a\\nb")
                .map(key -> "{\"%s\":\"%s\",\"tag\":\"%s\"}".formatted(ODD, key, ODD))
                .toList());
  }

  @EngineTest
  void inputWithoutRowsGivesAnOutputWithoutRows(TestEngine engine) throws IOException {
    Outcome outcome = tag(engine, "--input", engine.file("a.csv", "id\n"), "--id=id", "--tag=x");

    assertThat(outcome.succeeded().out()).isEqualTo("id  tag\n--  ---\n");
  }

  @EngineTest
  void readmesExamplePrintsItsRowsInOrderOfTheirIds(TestEngine engine) {
    Outcome outcome = tripleToKv(engine, Project.file("scripts/examples/sparse/triples.csv"));

    assertThat(outcome.out().lines().filter(line -> line.startsWith("0")))
        .containsExactly("01  1:10,2:20,3:30", "02  1:100,4:200,5:300");
  }

  @EngineTest
  void sparseRowsAscendByIdAndTheIndexByKey(TestEngine engine) throws IOException {
    for (String prefix : List.of("", "r")) {
      List<String> ids = IntStream.range(-20, 300).mapToObj(id -> prefix + id).toList();
      List<String> triples = new ArrayList<>(ids.stream().map(id -> id + "," + id + ",1").toList());
      Collections.shuffle(triples, new Random(1));
      Path input = engine.file(prefix + "in.csv", "id,word,n\n" + String.join("\n", triples));
      Path rows = engine.path(prefix + "rows.csv");
      Path index = engine.path(prefix + "index.csv");

      tripleToKv(engine, input, "--output", rows, "--index-output", index, "--core-num=3");

      List<String> ascending = prefix.isEmpty() ? ids : ids.stream().sorted().toList();
      for (Path file : List.of(rows, index)) {
        assertThat(Files.readAllLines(file).stream().skip(1).map(line -> line.split(",", 2)[0]))
            .as("the first column of %s", file)
            .containsExactlyElementsOf(ascending);
      }
    }
  }

  private static Outcome tripleToKv(TestEngine engine, Path input, Object... flags) {
    Stream<Object> call =
        Stream.of(
            "triple-to-kv",
            "--engine",
            engine,
            "--input",
            input,
            "--id=id",
            "--key=word",
            "--value=n");
    return Outcome.forage(Stream.concat(call, Stream.of(flags)).toArray()).succeeded();
  }

  @EngineTest
  void failedJobGetsAFewLinesAndReplacesNothing(TestEngine engine) throws IOException {
    Path input = engine.file("a.csv", "id\nbad\n");
    Path output = engine.file("out.csv", "old");

    Outcome outcome =
        tag(engine, "--input", input, "--id=id", "--tag=x", "--output", output, "--overwrite");

    assertThat(outcome.expect(1).err()).contains("assertion failed").doesNotContain("\tat ");
    assertThat(outcome.err().lines()).hasSizeLessThan(6);
    assertThat(output).hasContent("old");
  }

  @EngineTest
  void runPrintsWhatAUsersScriptDoes(TestEngine engine) {
    Path data = engine.file("data/words.txt", "a\u001b\n").getParent();
    String script =
        engine.pick(
            "words = LOAD '$data';\r\ntagged = FOREACH words GENERATE $0, '$tag';\r\nDUMP tagged;",
            "CREATE TEMPORARY EXTERNAL TABLE run_words (w string) LOCATION '${hivevar:data}';\r\n"
                + "SELECT w, '${hivevar:tag}' FROM run_words");
    Path file = engine.file(engine.pick("my job.pig", "my job.hql"), "\ufeff" + script);

    Outcome outcome =
        Outcome.forage("run", file, "--param", "data=" + data, "--param", "tag=x=`y`; z");

    assertThat(outcome.succeeded().out())
        .isEqualTo(engine.pick("(a\\u001b,x=`y`; z)\n", "a\\u001b\tx=`y`; z\n"));
  }
}
