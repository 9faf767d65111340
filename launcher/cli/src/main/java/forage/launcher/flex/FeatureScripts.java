package forage.launcher.flex;

import forage.core.flex.RecordToTriple;
import forage.core.options.Option;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.HiveScript;
import forage.launcher.script.Layout;
import forage.launcher.script.PigScript;
import forage.launcher.script.Query;
import forage.launcher.script.Script;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import java.util.List;
import java.util.stream.Stream;

/** The job that turns records into (id, key, value) triples. */
final class FeatureScripts implements Generator {
  /** The function's options, but for the id's key, which the job requires. */
  static final List<Option<?>> OPTIONS =
      RecordToTriple.DEFINITION.signature().options().stream()
          .filter(option -> !option.equals(RecordToTriple.ID_KEY))
          .toList();

  private static final String PURPOSE =
      "Turns each record's values into (id, key, value) triples of numeric features.";

  @Override
  public String pig(Arguments arguments) {
    PigScript script = new PigScript(arguments, PURPOSE);
    script.define("RecordToTriple", "forage.pig.RecordToTriple", options(script));
    script.load("records", Source.MAIN);
    script.add(
        "triples = FOREACH records GENERATE FLATTEN(RecordToTriple(%s)) AS (id, key, value);",
        script.identifier(KeysScripts.RECORD));
    script.store("triples", Sink.MAIN);
    return script.text();
  }

  @Override
  public String hive(Arguments arguments) {
    HiveScript script = new HiveScript(arguments, PURPOSE);
    String rows = script.read(Source.MAIN, "t");
    String call =
        Layout.call(
            "record_to_triple",
            List.of("t." + script.identifier(KeysScripts.RECORD)),
            options(script));
    script.write(
        Sink.MAIN, Query.of("SELECT features.*\nFROM %s\nLATERAL VIEW %s features", rows, call));
    return script.text();
  }

  private static List<String> options(Script script) {
    String id =
        script.literal(
            script.value(RecordToTriple.ID_KEY).prefixed(RecordToTriple.ID_KEY.name() + "="));
    return Stream.concat(Stream.of(id), script.options(OPTIONS).stream()).toList();
  }
}
