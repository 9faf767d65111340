package forage.jobs.flex;

import forage.core.flex.FlexKeysFunction;
import forage.core.flex.keys.KeysFormat;
import forage.core.options.InMapper;
import forage.core.options.Option;
import forage.core.publish.JobTable.Content;
import forage.jobs.parameter.Source;
import forage.jobs.script.Generator;
import forage.jobs.script.HiveScript;
import forage.jobs.script.Layout;
import forage.jobs.script.PigScript;
import forage.jobs.script.Query;
import java.util.ArrayList;
import java.util.List;

/** The job that makes a keys table from records. */
final class KeysScripts implements Generator {
  static final List<Option<?>> OPTIONS = FlexKeysFunction.DEFINITION.signature().options();

  private static final String PURPOSE =
      "Finds the keys of JSON text or maps, and a type for each that fits all its values. The"
          + " result is a keys table: "
          + KeysFormat.COLUMN_NAMES
          + ".";

  @Override
  public String purpose() {
    return PURPOSE;
  }

  @Override
  public void pig(PigScript script) {
    script.comment("A mapper sends little, so a larger sort buffer would only fill its heap.");
    script.add("SET mapreduce.task.io.sort.mb 16;\n");
    script.load("records", Source.MAIN);
    script.comment("Each mapper profiles its own records. Put nothing between that and the GROUP.");
    String record = script.identifier(FlexParameters.RECORD);
    script.add(
        """
        profiles = FOREACH records GENERATE FLATTEN(Profile(%s, 0, %s));
        keys = FOREACH (GROUP profiles ALL) GENERATE %s;
        """,
        record, record, KeysTables.pigRows("Combine(profiles)", KeysFormat.ROW));
    script.store("keys", FlexParameters.KEYS_OUTPUT, Content.ROWS);
    List<String> options = new ArrayList<>(script.options(OPTIONS));
    script.define("Combine", "forage.pig.internal.FlexKeysMerge", options);
    options.addAll(script.options(InMapper.OPTION));
    script.define("Profile", "forage.pig.internal.FlexKeysPack", options);
  }

  @Override
  public void hive(HiveScript script) {

    String rows = script.readWhere(Source.MAIN);
    String call =
        Layout.call(
            "flex_keys",
            List.of(script.identifier(FlexParameters.RECORD)),
            script.options(OPTIONS));
    Query keys = Query.of("SELECT inline(%s)\nFROM %s", call, rows);
    script.write(FlexParameters.KEYS_OUTPUT, KeysTables.shaped(keys, KeysFormat.ROW));
  }
}
