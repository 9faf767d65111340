package forage.launcher.join;

import forage.core.ForageException;
import forage.core.join.JoinOptions;
import forage.core.options.Option;
import forage.core.script.HiveText;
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

/** The job that joins each row of a table to an external one. */
final class JoinScripts implements Generator {
  static final Option<String> EXTERNAL =
      Option.text("external", "", "The external table: a file, a folder of part files or a glob.");

  private static final String PURPOSE =
      "Writes each row with the columns of its matches in an external table, without a shuffle.";

  @Override
  public String pig(Arguments arguments) {
    PigScript script = new PigScript(arguments, PURPOSE);
    script.load("left_rows", Source.MAIN);
    script.define(
        "Lookup", "forage.pig.internal.JoinRow", strings(script, List.of(JoinOptions.ON)));
    script.add("joined = FOREACH left_rows GENERATE *, FLATTEN(Lookup(TOTUPLE(*)));");
    script.store("joined", Sink.MAIN);
    return script.text();
  }

  @Override
  public String hive(Arguments arguments) {
    if (!arguments.isOpen() && !arguments.has(JoinOptions.LEFT_COLUMNS)) {
      throw new ForageException(
          "Hive's script must list the input's columns that it keeps. Give them with leftColumns.");
    }
    HiveScript script = new HiveScript(arguments, PURPOSE);
    String rows = script.read(Source.MAIN, "t");
    String key = "struct(" + script.identifiers(JoinOptions.ON, HiveText::identifier) + ")";
    String call =
        Layout.call(
            "join_external",
            List.of(key),
            strings(script, List.of(JoinOptions.ON, JoinOptions.LEFT_COLUMNS)));
    script.write(
        Sink.MAIN,
        Query.of(
            "SELECT %s, matched.*\nFROM %s\nLATERAL VIEW %s matched",
            script.identifiers(JoinOptions.LEFT_COLUMNS, HiveText::identifier), rows, call));
    return script.text();
  }

  private static List<String> strings(Script script, List<Option<?>> required) {
    List<String> strings = new ArrayList<>(List.of(script.literal(EXTERNAL)));
    required.forEach(option -> strings.add(script.setting(option)));
    strings.addAll(script.options(JoinOptions.PASSED));
    return strings;
  }
}
