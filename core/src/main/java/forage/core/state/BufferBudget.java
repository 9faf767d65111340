package forage.core.state;

import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;

/** One buffer's share of the memory that all buffers in a JVM may hold together. */
public final class BufferBudget {
  /** The job property that sets the whole budget, in bytes. */
  public static final String PROPERTY = "forage.buffer.bytes";

  /** An eighth of the heap: a task also holds the engine's sort buffer, and maybe an index. */
  public static final long DEFAULT_BYTES = Runtime.getRuntime().maxMemory() / 8;

  /** Weak, so that a task that fails in a reused JVM gives its share back. */
  private static final Set<BufferBudget> OPEN = Collections.newSetFromMap(new WeakHashMap<>());

  private static volatile int sharers = 1;

  private final long total;

  private BufferBudget(long total) {
    this.total = total;
  }

  /** Takes a share of this many bytes, until it is closed. */
  public static BufferBudget open(long total) {
    BufferBudget budget = new BufferBudget(total);
    update(budget, true);
    return budget;
  }

  public boolean isExceededBy(long heldBytes) {
    return heldBytes * sharers > total;
  }

  public void close() {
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
