package forage.launcher.flex;

import forage.core.flex.keys.Drift;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.HiveScript;
import forage.launcher.script.PigScript;
import forage.launcher.script.Query;
import forage.launcher.script.Sink;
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
  public String pig(Arguments arguments) {
    PigScript script = new PigScript(arguments, PURPOSE);
    KeysTables.pigPair(script);
    script.add(
        "drift = FOREACH pair GENERATE %s;",
        KeysTables.pigRows("forage.pig.FlexDiff(old_keys, new_keys)", Drift.ROW));
    script.store("drift", Sink.MAIN);
    if (!stops) {
      return script.text();
    }
    script.define("StopOnBreak", "forage.pig.FlexDiff", List.of(STOP_OPTION));
    return script.text()
        + """

        -- %s
        passed = FOREACH pair GENERATE FLATTEN(StopOnBreak(old_keys, new_keys));
        DUMP passed;
        """
            .formatted(STOP_COMMENT);
  }

  @Override
  public String hive(Arguments arguments) {
    HiveScript script = new HiveScript(arguments, PURPOSE);
    String pair = KeysTables.hivePair(script);
    Query drift = Query.of("SELECT flex_diff(old_keys, new_keys)\nFROM %s", pair);
    script.write(Sink.MAIN, KeysTables.shaped(drift, Drift.ROW));
    if (stops) {
      script.comment(STOP_COMMENT);
      script.add("SELECT flex_diff(old_keys, new_keys, %s)\nFROM %s;", STOP_OPTION, pair);
    }
    return script.text();
  }
}
