package forage.acceptance.launcher;

import static forage.acceptance.harness.TestRows.row;
import static forage.launcher.engine.EngineKind.PIG;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.TestEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What a job has written, a later job reads. */
class ReadBackIT {
  @EngineTest
  void theEmptyKeySurvivesADelimitedIndex(TestEngine engine) throws IOException {
    Path triples =
        engine.file("t.jsonl", "{\"id\":1,\"k\":\"\",\"v\":5}\n{\"id\":1,\"k\":\"7\",\"v\":6}\n");
    for (String kind : List.of("csv", "tsv")) {
      Path index = engine.path("i." + kind);
      Path again = engine.path("again." + kind);
      Path rows = engine.path(kind + ".jsonl");
      encode(engine, triples, "--index-output", index);
      encode(engine, triples, "--index", index, "--index-output", again, "--output", rows);
      assertThat(Files.readString(index).replace('\t', ',')).isEqualTo("key,key_id\n\"\",1\n7,2\n");
      assertThat(again).hasSameTextualContentAs(index);
      assertThat(rows).hasContent("{\"id\":1,\"key_value\":\"1:5,2:6\"}");
    }
  }

  private static void encode(TestEngine engine, Path triples, Object... more) {
    Stream<Object> call =
        Stream.of("triple-to-kv", "--input", triples, "--id=id", "--key=k", "--value=v");
    engine.forage(Stream.concat(call, Stream.of(more)).toArray()).succeeded();
  }

  @EngineTest(PIG)
  void theEmptyKeySurvivesIndexLoaderAndAKeysTable(TestEngine engine) {
    Path index = engine.file("i.csv", "key,key_id\n7,2\n\"\",1\n");
    assertThat(engine.query("out = LOAD '" + index + "' USING forage.pig.IndexLoader();").rows())
        .containsExactly(row("7", 2L), row("", 1L));

    Path records = engine.file("r.jsonl", "{\"\":5}\n");
    Path keys = engine.path("keys.csv");
    Path table = engine.path("table.csv");
    engine.forage("flex-keys", "--input", records, "--output", keys).succeeded();
    engine.forage("flex-table", "--input", records, "--keys", keys, "--output", table).succeeded();
    assertThat(table).content().endsWith("\n5\n");
  }

  @EngineTest
  void sideFilesThatAJobCompressedAreRead(TestEngine engine) throws IOException {
    engine.table("t", "k:string, n:bigint, json:string", List.of(row("a", 4L, "{\"a\":1}")));
    for (String codec : List.of("Default", "BZip2", "Gzip")) {
      Path index = engine.path("index" + codec);
      Path keys = engine.path("keys" + codec);
      engine.run(
          engine
              .pick(
                  """
                  SET output.compression.enabled true;
                  SET output.compression.codec org.apache.hadoop.io.compress.%sCodec;
                  lines = FOREACH t GENERATE forage.pig.IndexLine(k, n);
                  STORE lines INTO '%s';
                  keys = FOREACH t GENERATE k, 1L, 'varchar(20)', 'bigint', 'long', 'kept', 0L, 1L;
                  STORE keys INTO '%s' USING forage.pig.KeysStorage();
                  """,
                  """
                  SET hive.exec.compress.output=true;
                  SET mapreduce.output.fileoutputformat.compress.codec=org.apache.hadoop.io.compress.%sCodec;
                  INSERT OVERWRITE DIRECTORY '%s' SELECT index_line(k, n) FROM t;
                  INSERT OVERWRITE DIRECTORY '%s'
                  SELECT k, 1L, 'varchar(20)', 'bigint', 'long', 'kept', 0L, 1L FROM t;
                  """)
              .formatted(codec, index, keys));
      for (Path folder : List.of(index, keys)) {
        assertThat(folder).isDirectoryContaining("regex:.*\\.(deflate|bz2|gz)");
      }
      String reading =
          engine.pick(
              """
              DEFINE Kv forage.pig.TableToKv('index=%1$s', 'columns=a');
              DEFINE Ext forage.pig.JoinExternal('%1$s', 'onExt=key', 'columnsExt=key_id');
              DEFINE Keys forage.pig.FlexKeys('previousKeys=%2$s');
              loaded = LOAD '%1$s' USING forage.pig.IndexLoader();
              found = FOREACH (COGROUP t BY k, loaded BY key)
                  GENERATE FLATTEN(loaded), FLATTEN(Keys(t.json));
              out = FOREACH found GENERATE Kv(TOTUPLE(key_id)), FLATTEN(Ext(key)), column_name;
              """,
              """
              SELECT triple_to_kv(k, n, 'index=%1$s'), max(e.key_id),
                  flex_keys(json, 'previousKeys=%2$s')[0].column_name
              FROM t LATERAL VIEW join_external(k, '%1$s', 'onExt=key', 'columnsExt=key_id') e
              """);
      assertThat(engine.query(reading.formatted(index, keys)).rows())
          .containsExactly(row("4:4", "4", "kept"));
    }
  }
}
