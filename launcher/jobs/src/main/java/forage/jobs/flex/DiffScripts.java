package forage.jobs.flex;

import forage.core.flex.keys.Drift;
import forage.core.publish.JobTable.Content;
import forage.jobs.parameter.Sink;
import forage.jobs.script.Generator;
import forage.jobs.script.HiveScript;
import forage.jobs.script.PigScript;
import forage.jobs.script.Query;
import java.util.List;

/**
 * The job that reports the drift between two keys tables.
 *
 * @param stops whether drift that breaks fails the script, once the report is written
 */
record DiffScripts(boolean stops) implements Generator {
  private static final String PURPOSE =
      "Writes the drift from an approved keys table to a newer one: key_name, drift, old_type,"
          + " new_type, breaks. Then it fails if any drift breaks, so a scheduler stops here.";

  private static final String STOP_OPTION = "'onBreak=error'";
  private static final String STOP_COMMENT = "The report is in place, so now the script may fail.";

  @Override
  public String purpose() {
    return PURPOSE;
  }

  @Override
  public void pig(PigScript script) {
    KeysTables.pigPair(script);
    script.add(
        "drift = FOREACH pair GENERATE %s;",
        KeysTables.pigRows("forage.pig.FlexDiff(old_keys, new_keys)", Drift.ROW));
    script.store("drift", Sink.MAIN, Content.ROWS);
    if (stops) {
      script.define("StopOnBreak", "forage.pig.FlexDiff", List.of(STOP_OPTION));
      script.add("exec;");
      script.comment(STOP_COMMENT);
      script.add(
          "passed = FOREACH pair GENERATE FLATTEN(StopOnBreak(old_keys, new_keys));\nDUMP passed;");
    }
  }

  @Override
  public void hive(HiveScript script) {

    String pair = KeysTables.hivePair(script);
    Query drift = Query.of("SELECT flex_diff(old_keys, new_keys)\nFROM %s", pair);
    script.write(Sink.MAIN, KeysTables.shaped(drift, Drift.ROW));
    if (stops) {
      script.comment(STOP_COMMENT);
      script.add("SELECT flex_diff(old_keys, new_keys, %s)\nFROM %s;", STOP_OPTION, pair);
    }
  }
}
