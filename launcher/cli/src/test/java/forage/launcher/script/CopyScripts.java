package forage.launcher.script;

import forage.core.options.Option;
import java.util.List;

/** A job that uses each kind of parameter. */
public final class CopyScripts implements Generator {
  public static final Option<String> COLUMN = Option.text("idColName", "", "The column to copy.");
  public static final Option<String> TAG = Option.text("tag", "none", "Text to add.");

  @Override
  public String pig(Arguments arguments) {
    PigScript script = new PigScript(arguments, "Copies a column.");
    script.define("Tag", "example.Tag", script.options(TAG));
    script.load("rows", Source.MAIN);
    script.add("copied = FOREACH rows GENERATE Tag(%s);", script.identifier(COLUMN));
    script.store("copied", Sink.MAIN);
    return script.text();
  }

  @Override
  public String hive(Arguments arguments) {
    HiveScript script = new HiveScript(arguments, "Copies a column.");
    String call = Layout.call("tag", List.of(script.identifier(COLUMN)), script.options(TAG));
    script.write(Sink.MAIN, Query.of("SELECT %s\nFROM %s", call, script.readWhere(Source.MAIN)));
    return script.text();
  }
}
