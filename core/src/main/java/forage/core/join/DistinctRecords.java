package forage.core.join;

import forage.core.bytes.Bytes;
import java.io.IOException;

/** The set of the records appended so far, kept only while a table loads. */
final class DistinctRecords {
  private final Storage storage;
  private final Records records;
  private final Records.Cursor cursor;

  /** Entries by open addressing, at most three quarters full. */
  private Pages slots;

  private long capacity = 1024;
  private long size;

  DistinctRecords(Storage storage, Records records) throws IOException {
    this.storage = storage;
    this.records = records;
    this.cursor = records.cursor();
    this.slots = new Pages(storage, capacity * Long.BYTES);
  }

  /** Whether the record is new. If so, the caller must append it next. */
  boolean add(Bytes record) throws IOException {
    if (size >= capacity / 4 * 3) {
      grow();
    }
    long hash = Records.hash(record.array(), record.length());
    long slot = Records.place(hash, capacity);
    for (long entry = slots.getLong(slot); entry != 0; entry = slots.getLong(slot)) {
      if (Records.mayHaveHash(entry, hash)) {
        cursor.moveTo(Records.address(entry));
        if (cursor.startsWith(record)) {
          return false;
        }
      }
      slot = after(slot);
    }
    slots.putLong(slot, Records.entry(records.end(), hash));
    size++;
    return true;
  }

  /** Refills from the records, so that the old slots and the new never take memory together. */
  private void grow() throws IOException {
    release();
    capacity *= 2;
    slots = new Pages(storage, 0);
    slots.extendTo(capacity * Long.BYTES);
    long address = 0;
    while (address < records.end()) {
      long next = cursor.moveTo(address);
      long hash = cursor.recordHash();
      long slot = Records.place(hash, capacity);
      while (slots.getLong(slot) != 0) {
        slot = after(slot);
      }
      slots.putLong(slot, Records.entry(address, hash));
      address = next;
    }
  }

  private long after(long slot) {
    return (slot + 1) & (capacity - 1);
  }

  void release() {
    slots.release();
  }
}
