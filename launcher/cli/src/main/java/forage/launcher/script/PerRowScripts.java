package forage.launcher.script;

import forage.core.function.Signature;
import forage.core.options.Option;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A job that gives one column of each row to a table function.
 *
 * @param id the parameter that names a column to keep in front of the function's
 * @param names what to call the function's columns, or nothing if the call names them
 * @param strings the call's constants and options, as literals
 */
public record PerRowScripts(
    String purpose,
    Signature function,
    Optional<Option<String>> id,
    Option<String> column,
    List<String> names,
    Function<Script, List<String>> strings)
    implements Generator {

  @Override
  public String pig(Arguments arguments) {
    PigScript script = new PigScript(arguments, purpose);
    script.load("input_rows", Source.MAIN);
    script.add(
        "output_rows = FOREACH input_rows GENERATE %sFLATTEN(%s(%s))%s;",
        id.map(kept -> script.identifier(kept) + ", ").orElse(""),
        function.className(),
        script.identifier(column),
        names.isEmpty() ? "" : " AS (" + String.join(", ", names) + ")");
    script.store("output_rows", Sink.MAIN);
    script.define(
        function.className(), "forage.pig." + function.className(), strings.apply(script));
    return script.text();
  }

  @Override
  public String hive(Arguments arguments) {
    HiveScript script = new HiveScript(arguments, purpose);
    String rows = script.read(Source.MAIN, "t");
    Optional<String> kept = id.map(script::identifier);
    String call =
        Layout.call(
            function.name(), List.of("t." + script.identifier(column)), strings.apply(script));
    script.write(
        Sink.MAIN,
        kept.isPresent()
            ? Query.of("SELECT t.%s, made.*\nFROM %s\nLATERAL VIEW %s made", kept.get(), rows, call)
            : Query.of("SELECT %s\nFROM %s", call, rows));
    return script.text();
  }
}
