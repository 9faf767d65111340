package forage.core.join;

import forage.core.bytes.ByteReader;
import forage.core.bytes.Bytes;
import java.io.IOException;

/**
 * Finds records by key, at ten bytes a record. Entries are sorted by hash bucket, and within a
 * bucket stay in the records' order. Once built, it may be read by many threads.
 */
final class KeyTable {
  private final Records records;
  private final long buckets;

  /** Bucket n's entries lie from {@code bounds[n]} up to {@code bounds[n + 1]}. */
  private final Pages bounds;

  private final Pages entries;

  KeyTable(Storage storage, Records records, int count) throws IOException {
    this.records = records;
    this.buckets = count / 2L + 1;
    this.bounds = new Pages(storage, (buckets + 2) * Integer.BYTES);
    this.entries = new Pages(storage, (long) count * Long.BYTES);
    sortByCounting();
  }

  /** Counts go two places on, so that each bound ends up in its own place once entries are put. */
  private void sortByCounting() {
    Records.Cursor cursor = records.cursor();
    long address = 0;
    while (address < records.end()) {
      address = cursor.moveTo(address);
      increment(Records.place(cursor.keyHash(), buckets) + 2);
    }
    for (long i = 2; i < buckets + 2; i++) {
      bounds.putInt(i, bounds.getInt(i) + bounds.getInt(i - 1));
    }
    address = 0;
    while (address < records.end()) {
      long next = cursor.moveTo(address);
      long hash = cursor.keyHash();
      entries.putLong(increment(Records.place(hash, buckets) + 1), Records.entry(address, hash));
      address = next;
    }
  }

  private int increment(long bound) {
    int before = bounds.getInt(bound);
    bounds.putInt(bound, before + 1);
    return before;
  }

  Search search() {
    return new Search();
  }

  /** One thread's walk through the records of one key after another. */
  final class Search {
    private final Records.Cursor cursor = records.cursor();
    private Bytes key = new Bytes();
    private long hash;
    private int at;
    private int end;

    /** The window must start at its array's start, and stay as it is during the walk. */
    void start(Bytes sought) {
      key = sought;
      hash = Records.hash(sought.array(), sought.length());
      long bucket = Records.place(hash, buckets);
      at = bounds.getInt(bucket);
      end = bounds.getInt(bucket + 1);
    }

    /** Moves to the key's next record, if there is one. */
    boolean next() {
      while (at < end) {
        long entry = entries.getLong(at++);
        if (Records.mayHaveHash(entry, hash)) {
          cursor.moveTo(Records.address(entry));
          if (cursor.startsWith(key)) {
            return true;
          }
        }
      }
      return false;
    }

    ByteReader record() {
      return cursor.reader();
    }
  }
}
