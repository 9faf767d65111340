package forage.launcher.sparse;

import forage.core.options.Option;
import forage.core.sparse.KvToTriple;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.HiveScript;
import forage.launcher.script.Layout;
import forage.launcher.script.PigScript;
import forage.launcher.script.Query;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import java.util.List;

/** The job that reads sparse rows back into triples. */
final class KvScripts implements Generator {
  static final List<Option<?>> OPTIONS = KvToTriple.DEFINITION.signature().options();

  private static final String PURPOSE =
      "Turns rows of KV text into (id, key, value) triples. With an index, ids become keys again.";

  @Override
  public String pig(Arguments arguments) {
    PigScript script = new PigScript(arguments, PURPOSE);
    script.define("KvToTriple", "forage.pig.KvToTriple", script.options(OPTIONS));
    script.load("kv_rows", Source.MAIN);
    script.add(
        "triples = FOREACH kv_rows GENERATE %s, FLATTEN(KvToTriple(%s)) AS (key, value);",
        script.identifier(SparseParameters.ID), script.identifier(SparseParameters.KV));
    script.store("triples", Sink.MAIN);
    return script.text();
  }

  @Override
  public String hive(Arguments arguments) {
    HiveScript script = new HiveScript(arguments, PURPOSE);
    String rows = script.read(Source.MAIN, "t");
    String id = script.identifier(SparseParameters.ID);
    String call =
        Layout.call(
            "kv_to_triple",
            List.of("t." + script.identifier(SparseParameters.KV)),
            script.options(OPTIONS));
    script.write(
        Sink.MAIN,
        Query.of(
            "SELECT t.%s, p.`key`, p.`value`\nFROM %s\nLATERAL VIEW %s p AS `key`, `value`",
            id, rows, call));
    return script.text();
  }
}
