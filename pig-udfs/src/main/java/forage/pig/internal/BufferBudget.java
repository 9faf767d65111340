package forage.pig.internal;

import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.impl.util.UDFContext;

/** One buffer's share of the memory that all buffers in a JVM may hold together. */
final class BufferBudget {
  /** The job property that sets the whole budget, in bytes. */
  static final String PROPERTY = "forage.buffer.bytes";

  /** By default an eighth of the heap: a mapper also holds a sort buffer, and maybe an index. */
  private static final int HEAP_DIVISOR = 8;

  /** Weak, so that a task that fails in a reused JVM gives its share back. */
  private static final Set<BufferBudget> OPEN = Collections.newSetFromMap(new WeakHashMap<>());

  private static volatile int sharers = 1;

  private final long total;

  private BufferBudget(long total) {
    this.total = total;
  }

  static BufferBudget open() {
    long byDefault = Runtime.getRuntime().maxMemory() / HEAP_DIVISOR;
    Configuration job = UDFContext.getUDFContext().getJobConf();
    BufferBudget budget =
        new BufferBudget(job == null ? byDefault : job.getLong(PROPERTY, byDefault));
    update(budget, true);
    return budget;
  }

  boolean isExceededBy(long heldBytes) {
    return heldBytes * sharers > total;
  }

  void close() {
    update(this, false);
  }

  private static synchronized void update(BufferBudget budget, boolean open) {
    if (open) {
      OPEN.add(budget);
    } else {
      OPEN.remove(budget);
    }
    sharers = Math.max(1, OPEN.size());
  }
}
