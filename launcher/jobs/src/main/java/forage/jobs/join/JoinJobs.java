package forage.jobs.join;

import forage.core.join.JoinOptions;
import forage.core.options.Option;
import forage.core.table.TableOptions;
import forage.jobs.model.Job;
import forage.jobs.model.JobBuilder;
import forage.jobs.parameter.Sink;
import forage.jobs.parameter.Source;

/** The job that joins an external table. */
public final class JoinJobs {
  public static final Option<String> EXTERNAL =
      Option.text("external", "", "The external table: a file, a folder of part files or a glob.");

  public static final Job JOIN_EXTERNAL = build();

  private JoinJobs() {}

  private static Job build() {
    JobBuilder job =
        Job.named(
                "join-external",
                "Joins each row to its matches in an external table, without a shuffle.")
            .writes(Sink.MAIN, "output")
            .extending(Source.MAIN, "input")
            .opens(EXTERNAL)
            .takes(JoinOptions.ON);
    for (Option<?> option : JoinOptions.PASSED) {
      // The plain names say how the input is read.
      boolean isTaken = TableOptions.ALL.contains(option) && !option.equals(TableOptions.KIND);
      job.takesAs(option, option.name() + (isTaken ? "Ext" : ""));
    }
    return job.takesOnCluster(JoinOptions.LEFT_COLUMNS)
        .ships("join_external", new JoinScripts(EXTERNAL))
        .build();
  }
}
