package forage.launcher.flex;

import forage.core.flex.FlexKeysFunction;
import forage.core.flex.keys.KeysFormat;
import forage.core.options.InMapper;
import forage.core.options.Option;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.HiveScript;
import forage.launcher.script.Layout;
import forage.launcher.script.PigScript;
import forage.launcher.script.Query;
import forage.launcher.script.Source;
import java.util.ArrayList;
import java.util.List;

/** The job that makes a keys table from records. */
final class KeysScripts implements Generator {
  static final Option<String> RECORD =
      Option.text("recordColName", "", "The column that holds each record, as JSON text or a map.");

  static final List<Option<?>> OPTIONS = FlexKeysFunction.DEFINITION.signature().options();

  private static final String PURPOSE =
      "Finds the keys of JSON text or maps, and a type for each that fits all its values. The"
          + " result is a keys table: "
          + KeysFormat.COLUMN_NAMES
          + ".";

  @Override
  public String pig(Arguments arguments) {
    PigScript script = new PigScript(arguments, PURPOSE);
    script.load("records", Source.MAIN);
    script.comment("Each mapper profiles its own records. Put nothing between that and the GROUP.");
    String record = script.identifier(RECORD);
    script.add(
        """
        profiles = FOREACH records GENERATE FLATTEN(Profile(%s, 0, %s));
        keys = FOREACH (GROUP profiles ALL) GENERATE %s;
        """,
        record, record, KeysTables.pigRows("Combine(profiles)", KeysFormat.ROW));
    script.store("keys", KeysTables.OUTPUT);
    List<String> options = new ArrayList<>(script.options(OPTIONS));
    script.define("Combine", "forage.pig.internal.FlexKeysMerge", options);
    options.addAll(script.options(InMapper.OPTION));
    script.define("Profile", "forage.pig.internal.FlexKeysPack", options);
    return script.text();
  }

  @Override
  public String hive(Arguments arguments) {
    HiveScript script = new HiveScript(arguments, PURPOSE);
    String rows = script.readWhere(Source.MAIN);
    String call =
        Layout.call("flex_keys", List.of(script.identifier(RECORD)), script.options(OPTIONS));
    Query keys = Query.of("SELECT inline(%s)\nFROM %s", call, rows);
    script.write(KeysTables.OUTPUT, KeysTables.shaped(keys, KeysFormat.ROW));
    return script.text();
  }
}
