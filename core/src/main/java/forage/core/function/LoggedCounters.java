package forage.core.function;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Counts in the log where an engine has no counters: in fetch tasks, and on Spark. */
public final class LoggedCounters {
  private final Map<String, Long> totals = new TreeMap<>();
  private final Consumer<String> log;

  public LoggedCounters(Consumer<String> log) {
    this.log = log;
  }

  /** Logs a total each time it has doubled, since not every engine says when the input ends. */
  public void add(String name, long amount) {
    long total = totals.merge(name, amount, Long::sum);
    if (Long.highestOneBit(total) != Long.highestOneBit(total - amount)) {
      log.accept(Counter.GROUP + "." + name + " is " + total + " so far");
    }
  }

  /** Logs the final totals. */
  public void close() {
    totals.forEach((name, total) -> log.accept(Counter.GROUP + "." + name + " is " + total));
    totals.clear();
  }
}
