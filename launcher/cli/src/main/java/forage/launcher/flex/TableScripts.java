package forage.launcher.flex;

import forage.core.flex.FlexTuple;
import forage.core.options.ColumnList;
import forage.core.options.ColumnSpec;
import forage.core.options.Option;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.HiveScript;
import forage.launcher.script.Layout;
import forage.launcher.script.PigScript;
import forage.launcher.script.Query;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import java.util.ArrayList;
import java.util.List;

/** The job that writes records as typed columns. */
final class TableScripts implements Generator {
  static final Option<List<ColumnSpec>> COLUMNS =
      ColumnList.option("columns", "The keys to read, as key[:type][ AS name], ...");

  static final List<Option<?>> OPTIONS = FlexTuple.DEFINITION.signature().options();

  private static final String PURPOSE =
      "Writes JSON text or maps as typed columns, with one parse of each record.";

  @Override
  public String pig(Arguments arguments) {
    PigScript script = new PigScript(arguments, PURPOSE);
    script.load("records", Source.MAIN);
    script.add(
        "typed = FOREACH records GENERATE FLATTEN(Columns(%s));",
        script.identifier(KeysScripts.RECORD));
    script.store("typed", Sink.MAIN);
    List<String> strings = new ArrayList<>(List.of(script.literal(COLUMNS)));
    strings.addAll(script.options(OPTIONS));
    script.define("Columns", "forage.pig.FlexTuple", strings);
    return script.text();
  }

  @Override
  public String hive(Arguments arguments) {
    HiveScript script = new HiveScript(arguments, PURPOSE);
    String rows = script.readWhere(Source.MAIN);
    List<String> data = List.of(script.identifier(KeysScripts.RECORD), script.literal(COLUMNS));
    String call = Layout.call("flex_tuple", data, script.options(OPTIONS));
    script.write(Sink.MAIN, Query.of("SELECT %s\nFROM %s", call, rows));
    return script.text();
  }
}
