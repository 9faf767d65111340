package forage.jobs.script;

import forage.core.options.Option;
import forage.core.publish.JobTable;
import forage.jobs.model.Job;
import forage.jobs.parameter.Sink;
import forage.jobs.parameter.Source;
import java.util.List;

/** A job that uses each kind of parameter. */
public final class CopyScripts implements Generator {
  public static final Option<String> COLUMN = Option.text("idColName", "", "The column to copy.");
  public static final Option<String> TAG = Option.text("tag", "none", "Text to add.");

  static final Job JOB =
      Job.named("copy", "Copies a column.")
          .reads(Source.MAIN, "input")
          .writes(Sink.MAIN, "output")
          .takes(List.of(COLUMN, TAG))
          .ships("copy", new CopyScripts())
          .build();

  @Override
  public String purpose() {
    return "Copies a column.";
  }

  @Override
  public void pig(PigScript script) {
    script.define("Tag", "example.Tag", script.options(TAG));
    script.load("rows", Source.MAIN);
    script.add("copied = FOREACH rows GENERATE Tag(%s);", script.identifier(COLUMN));
    script.store("copied", Sink.MAIN, JobTable.Content.ROWS);
  }

  @Override
  public void hive(HiveScript script) {
    String call = Layout.call("tag", List.of(script.identifier(COLUMN)), script.options(TAG));
    script.write(
        Sink.MAIN,
        Query.of("SELECT %s\nFROM %s", call, script.readWhere(Source.MAIN)).named(Value.of("tag")));
  }
}
