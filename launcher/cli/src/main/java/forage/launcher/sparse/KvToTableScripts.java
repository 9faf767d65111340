package forage.launcher.sparse;

import forage.core.options.ColumnList;
import forage.core.options.ColumnSpec;
import forage.core.options.Option;
import forage.core.sparse.KvToTable;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.HiveScript;
import forage.launcher.script.Layout;
import forage.launcher.script.PigScript;
import forage.launcher.script.Query;
import forage.launcher.script.Script;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import java.util.List;
import java.util.stream.Stream;

/** The job that reads sparse rows into typed columns. */
final class KvToTableScripts implements Generator {
  static final Option<List<ColumnSpec>> COLUMNS =
      ColumnList.option("columns", "The keys to read. Each is a double unless it is typed.");

  private static final List<Option<?>> OPTIONS = KvToTable.DEFINITION.signature().options();
  private static final String PURPOSE =
      "Turns rows of KV text into an id and a column for each key that is named.";

  @Override
  public String pig(Arguments arguments) {
    PigScript script = new PigScript(arguments, PURPOSE);
    script.define("KvToTable", "forage.pig.KvToTable", strings(script));
    script.load("kv_rows", Source.MAIN);
    script.add(
        "wide = FOREACH kv_rows GENERATE %s, FLATTEN(KvToTable(%s));",
        script.identifier(SparseParameters.ID), script.identifier(SparseParameters.KV));
    script.store("wide", Sink.MAIN);
    return script.text();
  }

  @Override
  public String hive(Arguments arguments) {
    HiveScript script = new HiveScript(arguments, PURPOSE);
    String rows = script.read(Source.MAIN, "t");
    String call =
        Layout.call(
            "kv_to_table", List.of("t." + script.identifier(SparseParameters.KV)), strings(script));
    script.write(
        Sink.MAIN,
        Query.of(
            "SELECT t.%s, wide.*\nFROM %s\nLATERAL VIEW %s wide",
            script.identifier(SparseParameters.ID), rows, call));
    return script.text();
  }

  private static List<String> strings(Script script) {
    return Stream.concat(Stream.of(script.literal(COLUMNS)), script.options(OPTIONS).stream())
        .toList();
  }
}
