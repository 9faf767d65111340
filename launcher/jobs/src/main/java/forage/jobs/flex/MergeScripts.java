package forage.jobs.flex;

import forage.core.flex.FlexMergeFunction;
import forage.core.flex.keys.KeysFormat;
import forage.core.options.Option;
import forage.core.publish.JobTable.Content;
import forage.jobs.script.Generator;
import forage.jobs.script.HiveScript;
import forage.jobs.script.Layout;
import forage.jobs.script.PigScript;
import forage.jobs.script.Query;
import java.util.List;

/** The job that adds a newer keys table to an approved one. */
final class MergeScripts implements Generator {
  static final List<Option<?>> OPTIONS = FlexMergeFunction.DEFINITION.signature().options();

  private static final String PURPOSE =
      "Adds a newer keys table to an approved one. Counts are summed, types widen, and approved"
          + " keys keep their column names. Write each day to a partition of its own, and a day can"
          + " be run again without counting it twice.";

  @Override
  public String purpose() {
    return PURPOSE;
  }

  @Override
  public void pig(PigScript script) {
    KeysTables.pigPair(script);
    script.add(
        "merged = FOREACH pair GENERATE %s;",
        KeysTables.pigRows("Merge(old_keys, new_keys)", KeysFormat.ROW));
    script.store("merged", FlexParameters.KEYS_OUTPUT, Content.ROWS);
    script.define("Merge", "forage.pig.FlexMerge", script.options(OPTIONS));
  }

  @Override
  public void hive(HiveScript script) {

    String pair = KeysTables.hivePair(script);
    String call =
        Layout.call("flex_merge", List.of("old_keys", "new_keys"), script.options(OPTIONS));
    Query merged = Query.of("SELECT inline(%s)\nFROM %s", call, pair);
    script.write(FlexParameters.KEYS_OUTPUT, KeysTables.shaped(merged, KeysFormat.ROW));
  }
}
