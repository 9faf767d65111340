package forage.core.join;

import forage.core.table.SideCache;
import forage.core.table.Skipped;

/** An external table, loaded and indexed. It never changes, and many threads search it. */
final class PackedTable implements SideCache.Value {
  private final KeyTable index;
  private final long heapBytes;
  private final Skipped skipped;
  private final long duplicates;

  PackedTable(KeyTable index, long heapBytes, Skipped skipped, long duplicates) {
    this.index = index;
    this.heapBytes = heapBytes;
    this.skipped = skipped;
    this.duplicates = duplicates;
  }

  KeyTable index() {
    return index;
  }

  Skipped skipped() {
    return skipped;
  }

  /** The rows that {@code dropDuplicatesExt} left out. */
  long duplicates() {
    return duplicates;
  }

  @Override
  public long heapBytes() {
    return heapBytes;
  }
}
