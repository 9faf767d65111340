package forage.launcher.sparse;

import forage.core.options.ColumnList;
import forage.core.options.ColumnSpec;
import forage.core.options.Option;
import forage.core.script.HiveText;
import forage.core.script.PigText;
import forage.core.sparse.TableToKvFunction;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.HiveScript;
import forage.launcher.script.Layout;
import forage.launcher.script.PigScript;
import forage.launcher.script.Query;
import forage.launcher.script.Script;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import java.util.ArrayList;
import java.util.List;

/** The job that turns a table's columns into sparse rows. */
final class TableToKvScripts implements Generator {
  static final Option<List<ColumnSpec>> SELECTED =
      ColumnList.option("selectedColNames", "The numeric columns. Their names are the keys.");

  private static final String PURPOSE =
      "Turns numeric columns into a row (id, key_value), with nulls left out.";

  @Override
  public String pig(Arguments arguments) {
    PigScript script = new PigScript(arguments, PURPOSE);
    script.define("TableToKv", "forage.pig.TableToKv", options(script));
    script.load("wide", Source.MAIN);
    script.add(
        "kv_rows = FOREACH wide GENERATE %s, TableToKv(TOTUPLE(%s)) AS key_value;",
        script.identifier(SparseParameters.ID), script.identifiers(SELECTED, PigText::identifier));
    script.store("kv_rows", Sink.MAIN);
    return script.text();
  }

  @Override
  public String hive(Arguments arguments) {
    HiveScript script = new HiveScript(arguments, PURPOSE);
    String rows = script.read(Source.MAIN, "t");
    String row = "struct(" + script.identifiers(SELECTED, HiveText::identifier) + ")";
    script.write(
        Sink.MAIN,
        Query.of(
            "SELECT t.%s, %s AS key_value\nFROM %s",
            script.identifier(SparseParameters.ID),
            Layout.call("table_to_kv", List.of(row), options(script)),
            rows));
    return script.text();
  }

  private static List<String> options(Script script) {
    List<Option<?>> rest = new ArrayList<>(TableToKvFunction.DEFINITION.signature().options());
    rest.remove(TableToKvFunction.COLUMNS);
    String keys =
        script.literal(script.value(SELECTED).prefixed(TableToKvFunction.COLUMNS.name() + "="));
    return script.options(keys, rest);
  }
}
