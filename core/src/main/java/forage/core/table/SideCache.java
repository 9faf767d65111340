package forage.core.table;

import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Keeps what functions load from side files, so that a JVM loads each once however many tasks,
 * threads and queries use it.
 *
 * <p>A running query may still be reading what is evicted, so a value is never closed: it must hold
 * only what the garbage collector frees, as memory and mappings of unlinked files are.
 */
public final class SideCache {
  /** A loaded value. It never changes, and many threads read it. */
  public interface Value {
    long heapBytes();
  }

  /** The JVM's cache. */
  public static final SideCache SHARED = new SideCache(32, Runtime.getRuntime().maxMemory() / 4);

  private final int maxEntries;
  private final long maxHeapBytes;

  /** From the least recently used. Guarded by this. */
  private final Map<List<Object>, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);

  SideCache(int maxEntries, long maxHeapBytes) {
    this.maxEntries = maxEntries;
    this.maxHeapBytes = maxHeapBytes;
  }

  /**
   * The value loaded from these files as they are now. Of threads that ask at once, one loads and
   * the rest wait. A failure is not kept.
   *
   * @param settings all else that the value depends on, such as the columns and options
   */
  public <T extends Value> T get(
      TableFiles files, String settings, Class<T> type, Supplier<T> loader) {
    Entry entry = entry(Arrays.asList(files.toString(), files.user(), type, settings), files);
    try {
      return type.cast(entry.value(loader));
    } finally {
      evictAllBut(entry);
    }
  }

  private synchronized Entry entry(List<Object> key, TableFiles files) {
    List<String> identity = files.identity();
    Entry entry = entries.get(key);
    if (entry == null || !entry.identity.equals(identity)) {
      entry = new Entry(identity);
      entries.put(key, entry);
    }
    return entry;
  }

  /** The newest stays whatever its size, or each task would load a large table again. */
  private synchronized void evictAllBut(Entry newest) {
    long bytes = entries.values().stream().mapToLong(entry -> entry.heapBytes).sum();
    Iterator<Entry> oldestFirst = entries.values().iterator();
    while (oldestFirst.hasNext() && (entries.size() > maxEntries || bytes > maxHeapBytes)) {
      Entry entry = oldestFirst.next();
      if (entry != newest) {
        bytes -= entry.heapBytes;
        oldestFirst.remove();
      }
    }
  }

  private static final class Entry {
    private final List<String> identity;

    /** Soft, so that a table which no query uses gives way to one that is loading. */
    private SoftReference<Value> kept = new SoftReference<>(null);

    private volatile long heapBytes;

    Entry(List<String> identity) {
      this.identity = Collections.unmodifiableList(identity);
    }

    synchronized Value value(Supplier<? extends Value> loader) {
      Value value = kept.get();
      if (value == null) {
        value = loader.get();
        kept = new SoftReference<>(value);
        heapBytes = value.heapBytes();
      }
      return value;
    }
  }
}
