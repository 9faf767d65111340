package forage.acceptance.launcher;

import static forage.launcher.engine.EngineKind.PIG;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.Project;
import forage.acceptance.harness.TestEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Forage's own tables after another program has saved them, and KV text with odd delimiters. */
class SavedTablesIT {
  @EngineTest
  void anIndexAndRowsFromWindowsWithDelimitersFromAShell(TestEngine engine) throws IOException {
    Path index = fromWindows(engine, "index.csv", "Key;Key_Id\nant;1\n007;2");
    Path triples = engine.file("triples.csv", "id,k,v\nr,007,3\nr,ant,4\n");
    Path rows = engine.path("rows.tsv");
    Path back = engine.path("back.csv");
    String kv = "--kv-delimiter='`$x";
    String pair = "--pair-delimiter=${y}; \\";
    engine
        .forage(
            "triple-to-kv",
            "--input",
            triples,
            "--id=id",
            "--key=k",
            "--value=v",
            kv,
            pair,
            "--index",
            index,
            "--output",
            rows)
        .succeeded();
    assertThat(Files.readString(rows)).contains("1'`$x4${y}; \\2'`$x3");
    Path saved = fromWindows(engine, "saved.tsv", Files.readString(rows));
    engine
        .forage(
            "kv-to-triple",
            "--input",
            saved,
            "--id=id",
            "--kv=key_value",
            kv,
            pair,
            "--index",
            index,
            "--output",
            back)
        .succeeded();
    assertThat(Files.readAllLines(back)).containsExactly("id,key,value", "r,ant,4", "r,007,3");
  }

  @EngineTest(PIG)
  void aKeysTableFromWindows(TestEngine engine) {
    String keys = Project.read("acceptance/releases/0.1.0/stored/keys.jsonl");
    assertThat(view(engine, fromWindows(engine, "saved.jsonl", keys)))
        .contains("user.name")
        .isEqualTo(view(engine, engine.file("clean.jsonl", keys)));
  }

  private static String view(TestEngine engine, Path keys) {
    return engine
        .forage("flex-view", "--keys", keys, "--table=t", "--column=json")
        .succeeded()
        .out();
  }

  private static Path fromWindows(TestEngine engine, String name, String text) {
    return engine.file(name, "\ufeff" + text.replace("\n", "\r\n"));
  }
}
