package forage.benchmark;

import forage.launcher.Main;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What is timed. Each job's first way is Forage's. */
final class Jobs {
  private static final String FORAGE = "Forage";
  private static final String BUILT_IN = "built-ins";
  private static final String TRIPLES = "id:chararray, word:chararray, n:int";

  private final Path home;
  private final Path work;
  private final String data;
  private final String output;

  Jobs(Path home, Path work) {
    this.home = home;
    this.work = work;
    this.data = work.resolve("data").toString();
    this.output = "outputTableName=" + work.resolve("out");
  }

  Map<String, List<Way>> all() throws IOException, InterruptedException {
    Map<String, List<Way>> jobs = new LinkedHashMap<>();
    jobs.put(
        "pig-join",
        List.of(
            pigJoin(FORAGE, "side", "host").inHeap(64),
            own(BUILT_IN, "join-built-in.pig").inHeap(512),
            pigJoin("Forage, 20 times the table, on disk", "large", "disk").inHeap(256)));
    jobs.put(
        "pig-triples",
        List.of(
            shipped(
                "pig/triple_to_kv.pig",
                "inputTableName=" + data + "/triples",
                "inputSchema=" + TRIPLES,
                "idColName=id",
                "keyColName=word",
                "valueColName=n",
                "indexOutputTableName=" + work.resolve("index"),
                output),
            own(BUILT_IN, "triples-built-in.pig"),
            pigScan("triples", TRIPLES)));
    jobs.put(
        "pig-keys",
        List.of(
            shipped(
                "pig/flex_keys.pig",
                "inputTableName=" + data + "/records",
                "inputSchema=json:chararray",
                "recordColName=json",
                output),
            pigScan("records", "json:chararray")));
    jobs.put(
        "pig-cogroup",
        List.of(
            cogroup("pig", data + "/left", data + "/right", "--output=" + work.resolve("out")),
            own(BUILT_IN, "cogroup-built-in.pig"),
            pigScan("{left,right}", "k:chararray, v:int")));
    jobs.put(
        "hive-triples",
        List.of(
            shipped(
                "hive/triple_to_kv_lookup.hql",
                "inputTableName=triples",
                "inputTablePartitions=p=1",
                "idColName=id",
                "keyColName=word",
                "valueColName=n",
                "indexOutputTableName=word_ids",
                "outputTableName=kv_rows",
                "outputTablePartition=p=1",
                "workDir=" + work),
            own(BUILT_IN, "triples-built-in.hql"),
            hiveScan("triples")));
    jobs.put(
        "hive-keys",
        List.of(
            own(FORAGE, "keys.hql").comparing(2),
            own(BUILT_IN, "keys-built-in.hql").comparing(2),
            hiveScan("records")));
    jobs.put(
        "hive-fields", List.of(own(FORAGE, "fields.hql"), own(BUILT_IN, "fields-built-in.hql")));
    jobs.put(
        "hive-cogroup",
        List.of(
            cogroup("hive", "a", "b", "--output=summary", "--create-tables=false"),
            own(BUILT_IN, "cogroup-built-in.hql")));
    jobs.put("hive-join", List.of(own(FORAGE, "join.hql"), own(BUILT_IN, "join-built-in.hql")));
    return jobs;
  }

  Way own(String name, String script, String... parameters) throws IOException {
    String[] all =
        Stream.concat(
                Stream.of("data=" + data, "out=" + work.resolve("out")), Stream.of(parameters))
            .toArray(String[]::new);
    return Way.of(name, home.resolve("benchmark/scripts").resolve(script), all);
  }

  private Way shipped(String script, String... parameters) throws IOException {
    return Way.of(FORAGE, home.resolve("scripts").resolve(script), parameters);
  }

  private Way pigJoin(String name, String side, String cache) throws IOException {
    return Way.of(
        name,
        home.resolve("scripts/pig/join_external.pig"),
        "inputTableName=" + data + "/visits",
        "inputSchema=k:long, n:int",
        "on=k",
        "external=" + data + "/" + side,
        "schema=k:long,score:int",
        "cache=" + cache,
        output);
  }

  private Way pigScan(String table, String schema) throws IOException {
    return own("scan", "scan.pig", "input=" + data + "/" + table, "schema=" + schema).comparing(0);
  }

  private Way hiveScan(String table) throws IOException {
    return own("scan", "scan.hql", "table=" + table).comparing(0);
  }

  /** The cogroup job has no shipped script, so the launcher prints one. */
  private Way cogroup(String engine, String left, String right, String... flags)
      throws IOException, InterruptedException {
    Path script = work.resolve("cogroup." + (engine.equals("pig") ? "pig" : "hql"));
    ProcessBuilder print =
        new ProcessBuilder(
            ProcessHandle.current().info().command().orElseThrow(),
            "-cp",
            System.getProperty("java.class.path"),
            "-Dforage.home=" + home,
            Main.class.getName(),
            "cogroup",
            "--print-script",
            "--engine=" + engine,
            "--input=a=" + left,
            "--input=b=" + right,
            "--schema=a=k,v:int",
            "--schema=b=k,v:int",
            "--by=a.k,b.k",
            "--select=k=EMPTY(a.k)",
            "--select=mean=AVG(a.v)",
            "--select=n=COUNT(b.v)");
    print.command().addAll(List.of(flags));
    if (print.inheritIO().redirectOutput(script.toFile()).start().waitFor() != 0) {
      throw new IOException("the launcher printed no cogroup script.");
    }
    return Way.of(FORAGE, script);
  }
}
