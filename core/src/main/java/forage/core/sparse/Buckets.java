package forage.core.sparse;

import static java.util.Objects.requireNonNull;

import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntComparators;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.codec.digest.MurmurHash3;
import org.jspecify.annotations.Nullable;

/** Deals entries out to buckets by a hash, and cuts each bucket's bytes into {@link Block}s. */
final class Buckets {
  /** Hive holds a thousand blocks in one batch, and checks its memory after five thousand. */
  private static final int BLOCK_BYTES = 1 << 14;

  private static final int BYTES_PER_BUCKET = 160;

  /** Not the seed of hashed keys' ids, which a table may have been partitioned by. */
  private static final int SEED = 0x5eed;

  private final boolean holdsCounts;
  private final List<Block> full = new ArrayList<>();
  private final @Nullable ByteWriter[] open;

  /** The buckets that were opened since the last drain, each once. */
  private final IntArrayList used = new IntArrayList();

  private long bytes;

  Buckets(int count, boolean holdsCounts) {
    this.open = new ByteWriter[count];
    this.holdsCounts = holdsCounts;
  }

  void add(Bytes name, Bytes entry) {
    int hash = MurmurHash3.hash32x86(name.array(), name.offset(), name.length(), SEED);
    int bucket = (int) ((Integer.toUnsignedLong(hash) * open.length) >>> Integer.SIZE);
    ByteWriter block = open[bucket];
    if (block == null) {
      block = new ByteWriter();
      open[bucket] = block;
      used.add(bucket);
    } else if (block.length() >= BLOCK_BYTES) {
      full.add(new Block(bucket, holdsCounts, block.toArray()));
      block.clear();
    }
    block.append(entry);
    bytes += entry.length();
  }

  /** Twice the entries: buffers have room to grow, and the engine copies each block. */
  long estimatedBytes() {
    return 2 * bytes + (long) BYTES_PER_BUCKET * used.size();
  }

  /** Gives up everything. The buckets descend, so no reader can take them for shuffled ones. */
  void drainTo(List<Block> out) {
    out.addAll(full);
    full.clear();
    used.unstableSort(IntComparators.OPPOSITE_COMPARATOR);
    for (int i = 0; i < used.size(); i++) {
      int bucket = used.getInt(i);
      out.add(new Block(bucket, holdsCounts, requireNonNull(open[bucket]).toArray()));
      open[bucket] = null;
    }
    used.clear();
    bytes = 0;
  }
}
