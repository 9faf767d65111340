package forage.hive.internal;

import forage.core.function.Counter;
import forage.core.function.Environment;
import forage.core.function.LoggedCounters;
import forage.core.table.SideFile;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.mapred.Reporter;
import org.slf4j.LoggerFactory;

/** What Hive offers a function. */
final class HiveEnvironment implements Environment {
  private final LoggedCounters logged =
      new LoggedCounters(LoggerFactory.getLogger(HiveEnvironment.class)::warn);

  @Override
  public Counter counter(String name) {
    return amount -> {
      if (amount == 0) {
        return;
      }
      // Asked for each time: on MapReduce the reporter arrives only with the first row.
      MapredContext task = MapredContext.get();
      Reporter reporter = task == null ? null : task.getReporter();
      if (reporter == null || reporter == Reporter.NULL) {
        logged.add(name, amount);
      } else {
        reporter.incrCounter(Counter.GROUP, name, amount);
      }
    };
  }

  @Override
  public SideFile sideFile(String path) {
    return HiveSideFiles.declare(path);
  }

  void close() {
    logged.close();
  }
}
