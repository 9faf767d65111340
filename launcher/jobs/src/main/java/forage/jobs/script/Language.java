package forage.jobs.script;

import forage.jobs.parameter.Arguments;
import forage.jobs.parameter.TableUse;
import java.util.List;

/** The languages that a job is written in. */
public enum Language {
  PIG("pig/%s.pig"),
  HIVE("hive/%s.hql");

  private final String path;

  Language(String path) {
    this.path = path;
  }

  /** Where the shipped script of this name lies, in the folder of scripts. */
  public String path(String script) {
    return path.formatted(script);
  }

  /** Writes a job's script. */
  public Script write(Generator generator, List<TableUse> tables, Arguments arguments) {
    if (this == PIG) {
      PigScript script = new PigScript(arguments, generator.purpose(), tables);
      generator.pig(script);
      return script.finish();
    }
    HiveScript script = new HiveScript(arguments, generator.purpose(), tables);
    generator.hive(script);
    return script.finish();
  }
}
