package forage.core.sparse;

import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.codec.digest.MurmurHash3;

/** Deals entries out to buckets by a hash, and cuts each bucket's bytes into {@link Block}s. */
final class Buckets {
  /** Hive holds a thousand blocks in one batch, and checks its memory after five thousand. */
  private static final int BLOCK_BYTES = 1 << 14;

  private static final int BYTES_PER_BUCKET = 160;

  /** Not the seed of hashed keys' ids, which a table may have been partitioned by. */
  private static final int SEED = 0x5eed;

  private final int count;
  private final boolean holdsCounts;
  private final List<Block> full = new ArrayList<>();
  private Int2ObjectOpenHashMap<ByteWriter> open = new Int2ObjectOpenHashMap<>();
  private long bytes;

  Buckets(int count, boolean holdsCounts) {
    this.count = count;
    this.holdsCounts = holdsCounts;
  }

  void add(Bytes name, Bytes entry) {
    int hash = MurmurHash3.hash32x86(name.array(), name.offset(), name.length(), SEED);
    int bucket = (int) (Integer.toUnsignedLong(hash) * count >>> Integer.SIZE);
    ByteWriter block = open.get(bucket);
    if (block == null) {
      block = new ByteWriter();
      open.put(bucket, block);
    }
    block.append(entry);
    bytes += entry.length();
    if (block.length() >= BLOCK_BYTES) {
      full.add(close(bucket));
    }
  }

  /** Twice the entries: buffers have room to grow, and the engine copies each block. */
  long estimatedBytes() {
    return 2 * bytes + (long) BYTES_PER_BUCKET * open.size();
  }

  /** Gives up everything. The buckets descend, so no reader can take them for shuffled ones. */
  void drainTo(List<Block> out) {
    out.addAll(full);
    full.clear();
    int[] buckets = open.keySet().toIntArray();
    Arrays.sort(buckets);
    for (int i = buckets.length - 1; i >= 0; i--) {
      out.add(close(buckets[i]));
    }
    open = new Int2ObjectOpenHashMap<>();
    bytes = 0;
  }

  private Block close(int bucket) {
    return new Block(bucket, holdsCounts, open.remove(bucket).toArray());
  }
}
