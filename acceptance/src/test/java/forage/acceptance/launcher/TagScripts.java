package forage.acceptance.launcher;

import forage.core.options.Option;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.HiveScript;
import forage.launcher.script.PigScript;
import forage.launcher.script.Query;
import forage.launcher.script.Resources;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A job with nothing but scaffolding: it lists a column's values, tagged, and fails on 'bad'. */
final class TagScripts implements Generator {
  static final Option<String> COLUMN = Option.text("idColName", "", "The column to list.");
  static final Option<String> TAG = Option.text("tag", "", "The text to add.");

  /** For the printed script that does what the shipped one would with these parameters. */
  static Arguments arguments(Map<String, String> parameters) {
    List<Option<?>> options = new ArrayList<>(List.of(COLUMN, TAG));
    options.addAll(Source.MAIN.parameters());
    options.addAll(Sink.MAIN.parameters());
    options.addAll(Resources.parameters());
    Arguments arguments = Arguments.none();
    for (Option<?> option : options) {
      arguments = arguments.with(option, parameters.getOrDefault(option.name(), ""));
    }
    return arguments;
  }

  @Override
  public String pig(Arguments arguments) {
    PigScript script = new PigScript(arguments, "Tags a column.");
    String column = script.identifier(COLUMN);
    script.load("records", Source.MAIN);
    script.add("ASSERT records BY %s != 'bad', 'assertion failed';", column);
    script.add(
        "tagged = FOREACH (GROUP records BY %s) GENERATE group, %s;", column, script.literal(TAG));
    script.store("tagged", Sink.MAIN);
    return script.text();
  }

  @Override
  public String hive(Arguments arguments) {
    HiveScript script = new HiveScript(arguments, "Tags a column.");
    String column = script.identifier(COLUMN);
    String rows = script.readWhere(Source.MAIN, "assert_true(" + column + " != 'bad') IS NULL");
    script.write(
        Sink.MAIN,
        Query.of(
            "SELECT %s, %s AS tag\nFROM %s\nGROUP BY %s",
            column, script.literal(TAG), rows, column));
    return script.text();
  }
}
