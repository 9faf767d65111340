package forage.acceptance.launcher;

import forage.core.options.Option;
import forage.core.publish.JobTable;
import forage.jobs.model.Job;
import forage.jobs.model.JobParameter;
import forage.jobs.parameter.Arguments;
import forage.jobs.parameter.Sink;
import forage.jobs.parameter.Source;
import forage.jobs.script.Generator;
import forage.jobs.script.HiveScript;
import forage.jobs.script.Language;
import forage.jobs.script.PigScript;
import forage.jobs.script.Query;
import forage.jobs.script.Value;
import java.util.Map;

/** A job with nothing but scaffolding: it lists a column's values, tagged, and fails on 'bad'. */
final class TagScripts implements Generator {
  static final Option<String> COLUMN = Option.text("idColName", "", "The column to list.");
  static final Option<String> TAG = Option.text("tag", "", "The text to add.");

  static final Job JOB =
      Job.named("tag", "Tags a column.")
          .reads(Source.MAIN, "input")
          .writes(Sink.MAIN, "output")
          .takes(COLUMN, "id")
          .takes(TAG)
          .ships("tag", new TagScripts())
          .build();

  static String shipped(Language language) {
    return JOB.open(JOB.variants().get(language.ordinal())).text();
  }

  /** The printed script that does what the shipped one would with these parameters. */
  static String printed(Language language, Map<String, String> parameters) {
    Arguments arguments = Arguments.none();
    for (JobParameter parameter : JOB.parameters()) {
      arguments =
          arguments.with(
              parameter.option(), parameters.getOrDefault(parameter.option().name(), ""));
    }
    return JOB.script(language, arguments);
  }

  @Override
  public String purpose() {
    return JOB.summary();
  }

  @Override
  public void pig(PigScript script) {
    String column = script.identifier(COLUMN);
    script.load("records", Source.MAIN);
    script.add("ASSERT records BY %s != 'bad', 'assertion failed';", column);
    script.add(
        "tagged = FOREACH (GROUP records BY %s) GENERATE group, %s;", column, script.literal(TAG));
    script.store("tagged", Sink.MAIN, JobTable.Content.ROWS);
  }

  @Override
  public void hive(HiveScript script) {
    String column = script.identifier(COLUMN);
    String rows = script.readWhere(Source.MAIN, "assert_true(" + column + " != 'bad') IS NULL");
    script.write(
        Sink.MAIN,
        Query.of(
                "SELECT %s, %s AS tag\nFROM %s\nGROUP BY %s",
                column, script.literal(TAG), rows, column)
            .named(script.columnName(COLUMN), Value.of("tag")));
  }
}
