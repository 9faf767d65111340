package forage.benchmark;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pig's jobs that take or make a table of an id and {@code width} integer columns. */
record WideJobs(Ways make, int width) {
  private static final int ROWS = 1000;

  private interface Maker {
    Way way(WideJobs jobs) throws IOException;
  }

  static void addTo(Map<String, Jobs.Job> jobs) {
    jobs.put("width-table-to-kv", widths(WideJobs::tableToKv));
    jobs.put("width-kv-to-table", widths(WideJobs::kvToTable));
    jobs.put("width-flex-table", widths(WideJobs::flexTable));
    jobs.put("width-join-input", widths(WideJobs::joinWideInput));
    jobs.put("width-join-external", widths(WideJobs::joinWideExternal));
    jobs.put("width-launcher-table-to-kv", widths(WideJobs::launcherTableToKv));
    jobs.put("width-launcher-kv-to-table", widths(WideJobs::launcherKvToTable));
  }

  /** The widest table comes first, so that the others' times hold no warming up. */
  private static Jobs.Job widths(Maker maker) {
    return make -> {
      List<Way> ways = new ArrayList<>();
      for (int width : new int[] {5000, 1250, 1}) {
        ways.add(maker.way(new WideJobs(make, width)));
      }
      return ways;
    };
  }

  private Way tableToKv() throws IOException {
    return script(
        "table_to_kv",
        "inputTableName=" + table(),
        "inputSchema=id:long," + columns("c%d:long"),
        "idColName=id",
        "selectedColNames=" + columns("c%d"));
  }

  private Way kvToTable() throws IOException {
    return script(
        "kv_to_table",
        "inputTableName=" + kvRows(),
        "inputSchema=id:long,key_value:chararray",
        "idColName=id",
        "columns=" + columns("c%d:bigint"));
  }

  private Way flexTable() throws IOException {
    return script(
        "flex_table",
        "inputTableName=" + records(),
        "inputSchema=json:chararray",
        "recordColName=json",
        "columns=" + columns("c%d:bigint"));
  }

  private Way joinWideInput() throws IOException {
    return script(
        "join_external",
        "inputTableName=" + table(),
        "inputSchema=id:long," + columns("c%d:long"),
        "on=id",
        "external=" + make.data().scores("ids", ROWS),
        "schema=id:long,score:int");
  }

  private Way joinWideExternal() throws IOException {
    return script(
        "join_external",
        "inputTableName=" + make.data().scores("ids", ROWS),
        "inputSchema=id:long,score:int",
        "on=id",
        "external=" + table(),
        "schema=id:long," + columns("c%d:long"));
  }

  private Way launcherTableToKv() throws IOException {
    return launcher(
        "table-to-kv",
        "--input=" + table(),
        "--schema=id:bigint," + columns("c%d:bigint"),
        "--columns=" + columns("c%d"));
  }

  private Way launcherKvToTable() throws IOException {
    return launcher(
        "kv-to-table",
        "--input=" + kvRows(),
        "--schema=id:bigint,key_value:string",
        "--columns=" + columns("c%d:bigint"));
  }

  private Way script(String job, String... parameters) throws IOException {
    String[] all =
        Stream.concat(Stream.of(parameters), Stream.of("outputTableName=" + make.out()))
            .toArray(String[]::new);
    return make.shipped("pig/" + job + ".pig", all).named(name()).comparing(0);
  }

  private Way launcher(String... call) {
    List<String> arguments = new ArrayList<>(List.of(call));
    arguments.addAll(List.of("--id=id", "--output=" + make.out().resolve("rows.tsv")));
    return new LauncherWay(name(), arguments, 0);
  }

  private String name() {
    return width == 1 ? Way.START_UP : width + " columns";
  }

  private String columns(String format) {
    return IntStream.range(0, width).mapToObj(format::formatted).collect(joining(","));
  }

  private Path table() throws IOException {
    return write("table", row -> row + "\t" + cells(row, column -> "", "\t"));
  }

  private Path kvRows() throws IOException {
    return write("kv", row -> row + "\t" + cells(row, column -> "c" + column + ":", ","));
  }

  private Path records() throws IOException {
    return write("json", row -> "{" + cells(row, column -> "\"c" + column + "\":", ",") + "}");
  }

  private String cells(int row, IntFunction<String> key, String delimiter) {
    return IntStream.range(0, width)
        .mapToObj(column -> key.apply(column) + (row + column) % 1000)
        .collect(joining(delimiter));
  }

  private Path write(String table, IntFunction<String> line) throws IOException {
    return make.data().table(table + "-" + width, ROWS, line);
  }
}
