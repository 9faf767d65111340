package forage.jobs.group;

import forage.core.group.CogroupSpec;
import forage.core.options.InMapper;
import forage.core.options.OnBadValue;
import forage.core.table.TableOptions;
import forage.jobs.model.Job;
import forage.jobs.model.JobBuilder;
import forage.jobs.parameter.Sink;
import forage.jobs.parameter.Source;
import forage.jobs.script.Generator;
import java.util.List;

/** The cogroup job. Its script has a branch for each input, so none is shipped. */
public final class GroupJobs {
  /** What every cogroup takes, before its inputs and mappings are known. */
  public static final Job COGROUP =
      declared()
          .build(
              (language, arguments) -> {
                throw new IllegalStateException("a cogroup's script needs its inputs");
              });

  private GroupJobs() {}

  /** The job that reads these tables. */
  static Job reading(List<Source> sources, Generator scripts) {
    JobBuilder job = declared();
    sources.forEach(job::reads);
    return job.build((language, arguments) -> scripts);
  }

  /** Each input has a schema of its own, so that is no parameter. */
  private static JobBuilder declared() {
    return Job.named(
            "cogroup",
            "Groups several inputs by a key, and aggregates each into one row for the key.")
        .writes(Sink.MAIN, "output")
        .takes(List.of(OnBadValue.OPTION, CogroupSpec.MAX_MEMORY_MB, InMapper.OPTION))
        .takesAs(TableOptions.KIND, "format")
        .takes(
            TableOptions.ALL.stream().filter(each -> !each.equals(TableOptions.SCHEMA)).toList());
  }
}
