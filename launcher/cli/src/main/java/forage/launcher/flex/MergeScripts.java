package forage.launcher.flex;

import forage.core.flex.FlexMergeFunction;
import forage.core.flex.keys.KeysFormat;
import forage.core.options.Option;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.HiveScript;
import forage.launcher.script.Layout;
import forage.launcher.script.PigScript;
import forage.launcher.script.Query;
import java.util.List;

/** The job that adds a newer keys table to an approved one. */
final class MergeScripts implements Generator {
  static final List<Option<?>> OPTIONS = FlexMergeFunction.DEFINITION.signature().options();

  private static final String PURPOSE =
      "Adds a newer keys table to an approved one. Counts are summed, types widen, and approved"
          + " keys keep their column names. Write each day to a partition of its own, and a day can"
          + " be run again without counting it twice.";

  @Override
  public String pig(Arguments arguments) {
    PigScript script = new PigScript(arguments, PURPOSE);
    KeysTables.pigPair(script);
    script.add(
        "merged = FOREACH pair GENERATE %s;",
        KeysTables.pigRows("Merge(old_keys, new_keys)", KeysFormat.ROW));
    script.store("merged", KeysTables.OUTPUT);
    script.define("Merge", "forage.pig.FlexMerge", script.options(OPTIONS));
    return script.text();
  }

  @Override
  public String hive(Arguments arguments) {
    HiveScript script = new HiveScript(arguments, PURPOSE);
    String pair = KeysTables.hivePair(script);
    String call =
        Layout.call("flex_merge", List.of("old_keys", "new_keys"), script.options(OPTIONS));
    Query merged = Query.of("SELECT inline(%s)\nFROM %s", call, pair);
    script.write(KeysTables.OUTPUT, KeysTables.shaped(merged, KeysFormat.ROW));
    return script.text();
  }
}
