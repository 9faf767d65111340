package forage.core.sparse;

import forage.core.bytes.ByteKeys;
import forage.core.bytes.Bytes;
import forage.core.table.SideCache;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;

/**
 * A checked index in memory: key names and ids, each found by the other. A key costs about 30 bytes
 * beyond its own. It never changes, so tasks in one JVM share it.
 */
final class LoadedIndex implements SideCache.Value {
  private final ByteKeys names;
  private final long[] ids;
  private final int[] entriesById;

  private LoadedIndex(ByteKeys names, long[] ids) {
    this.names = names;
    this.ids = ids;
    entriesById = new int[ids.length];
    Arrays.setAll(entriesById, entry -> entry);
    IntArrays.stableSort(entriesById, (a, b) -> Long.compare(ids[a], ids[b]));
    for (int i = 1; i < ids.length; i++) {
      int first = entriesById[i - 1];
      int second = entriesById[i];
      if (ids[first] == ids[second]) {
        throw IndexFaults.idWithTwoKeys(
            ids[first], name(first, new Bytes()).toString(), name(second, new Bytes()).toString());
      }
    }
  }

  boolean isEmpty() {
    return ids.length == 0;
  }

  /** The entry of the key with this name, or -1. */
  int find(Bytes name) {
    return names.find(name);
  }

  /** The entry with this id, or -1. */
  int find(long id) {
    int low = 0;
    int high = ids.length - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int entry = entriesById[middle];
      if (ids[entry] == id) {
        return entry;
      } else if (ids[entry] < id) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return -1;
  }

  long id(int entry) {
    return ids[entry];
  }

  Bytes name(int entry, Bytes window) {
    return names.get(entry, window);
  }

  @Override
  public long heapBytes() {
    return names.estimatedBytes() + 12L * ids.length;
  }

  /** Collects an index's rows. */
  static final class Builder {
    private final ByteKeys names = new ByteKeys();
    private final LongArrayList ids = new LongArrayList();

    void add(Bytes name, long id) {
      int entry = names.add(name);
      if (entry < ids.size()) {
        throw IndexFaults.keyWithTwoIds(name.toString(), ids.getLong(entry), id);
      }
      ids.add(id);
    }

    LoadedIndex build() {
      return new LoadedIndex(names, ids.toLongArray());
    }
  }
}
