package forage.pig.internal;

import forage.core.function.Counter;
import forage.core.function.Environment;
import forage.core.function.LoggedCounters;
import forage.core.state.BufferBudget;
import forage.core.table.SideFile;
import java.util.List;
import org.apache.commons.logging.LogFactory;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.tools.pigstats.PigStatusReporter;

/** What Pig offers a function. */
final class PigEnvironment implements Environment {
  private final LoggedCounters logged =
      new LoggedCounters(LogFactory.getLog(PigEnvironment.class)::warn);
  private final PigSideFiles sideFiles = new PigSideFiles();

  @Override
  public Counter counter(String name) {
    return amount -> {
      if (amount != 0
          && !PigStatusReporter.getInstance().incrCounter(Counter.GROUP, name, amount)) {
        logged.add(name, amount);
      }
    };
  }

  @Override
  public SideFile sideFile(String path) {
    return sideFiles.declare(path);
  }

  /** Takes a share of a running task's memory for buffers. */
  static BufferBudget openBudget() {
    Configuration job = UDFContext.getUDFContext().getJobConf();
    return BufferBudget.open(
        job == null
            ? BufferBudget.DEFAULT_BYTES
            : job.getLong(BufferBudget.PROPERTY, BufferBudget.DEFAULT_BYTES));
  }

  List<String> cacheFiles() {
    return sideFiles.cacheFiles();
  }

  void close() {
    logged.close();
  }
}
