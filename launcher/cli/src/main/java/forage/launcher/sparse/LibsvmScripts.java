package forage.launcher.sparse;

import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.HiveScript;
import forage.launcher.script.PigScript;
import forage.launcher.script.Source;

/** The job that labels stored sparse rows. */
record LibsvmScripts(Labels labels) implements Generator {
  private static final String PURPOSE =
      "Joins rows of KV text to their labels, and writes the lines of a LIBSVM file.";

  @Override
  public String pig(Arguments arguments) {
    PigScript script = new PigScript(arguments, PURPOSE);
    script.load("kv_rows", Source.MAIN);
    labels.pig(script, "kv_rows", script.identifier(SparseParameters.KV));
    return script.text();
  }

  @Override
  public String hive(Arguments arguments) {
    HiveScript script = new HiveScript(arguments, PURPOSE);
    labels.hive(script, script.read(Source.MAIN, "t"), script.identifier(SparseParameters.KV));
    return script.text();
  }
}
