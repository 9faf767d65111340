package forage.core.join;

import static forage.core.ForageException.printable;

import forage.core.ForageException;
import forage.core.bytes.ByteWriter;
import forage.core.options.Options;
import forage.core.table.RowCursor;
import forage.core.table.SideCache;
import forage.core.table.TableFiles;
import forage.core.table.TableOptions;
import java.io.IOException;
import java.util.Arrays;

/** Loads a call's table, unless this JVM holds it already. */
final class TableLoader {
  /**
   * Asked once: it is part of the cache's key, and a collector that resizes its spaces moves it.
   */
  private static final long USUAL_LIMIT_MB = (Runtime.getRuntime().maxMemory() >> 20) * 3 / 5;

  private final TableFiles files;
  private final TableOptions tableOptions;
  private final ExternalColumns columns;
  private final RecordLayout layout;
  private final boolean matchNulls;
  private final boolean dropDuplicates;
  private final boolean onDisk;
  private final long limitMb;
  private int count;
  private long duplicates;

  TableLoader(TableFiles files, Options options, ExternalColumns columns, RecordLayout layout) {
    this.files = files;
    this.tableOptions = TableOptions.of(options);
    this.columns = columns;
    this.layout = layout;
    this.matchNulls = options.get(JoinOptions.MATCH_NULLS);
    this.dropDuplicates = options.get(JoinOptions.DROP_DUPLICATES_EXT);
    this.onDisk = options.get(JoinOptions.CACHE) == JoinOptions.Cache.DISK;
    this.limitMb = options.find(JoinOptions.MAX_MEMORY_MB).orElse(USUAL_LIMIT_MB);
  }

  PackedTable get() {
    String settings =
        Arrays.asList(tableOptions, layout, matchNulls, dropDuplicates, onDisk, limitMb).toString();
    return SideCache.SHARED.get(files, settings, PackedTable.class, this::load);
  }

  private PackedTable load() {
    try (Storage storage = onDisk ? new Storage.Disk() : new Storage.Heap(files, limitMb);
        RowCursor rows = columns.open(files, tableOptions).read(layout.stored())) {
      Records records = pack(rows, storage);
      KeyTable index = new KeyTable(storage, records, count);
      return new PackedTable(index, storage.heapBytes(), rows.skipped(), duplicates);
    } catch (IOException e) {
      throw new ForageException(
          files
              + " cannot be cached in "
              + System.getProperty("java.io.tmpdir")
              + " (java.io.tmpdir): "
              + printable(e.toString()),
          e);
    }
  }

  /** A row whose key can match nothing is not kept. */
  private Records pack(RowCursor rows, Storage storage) throws IOException {
    Records records = new Records(storage);
    DistinctRecords distinct = dropDuplicates ? new DistinctRecords(storage, records) : null;
    ByteWriter record = new ByteWriter();
    count = 0;
    duplicates = 0;
    while (rows.next()) {
      record.clear();
      if (!layout.writeKey(rows, record) && !matchNulls) {
        continue;
      }
      int keyLength = record.length();
      layout.writeRest(rows, record);
      if (distinct != null && !distinct.add(record.bytes())) {
        duplicates++;
      } else if (count == Integer.MAX_VALUE || records.end() >= Records.MOST_BYTES) {
        throw new ForageException(
            files + " has over 2 billion rows or 512 GB. Use the engine's own join.");
      } else {
        records.append(record.bytes(), keyLength);
        count++;
      }
    }
    if (distinct != null) {
      distinct.release();
    }
    return records;
  }
}
