package forage.core.sparse;

import forage.core.ForageException;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import forage.core.function.Call;
import forage.core.function.Counter;
import forage.core.function.Definition;
import forage.core.options.OnBadValue;
import forage.core.options.Option;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The mappers' half of the block shuffle. Both engines charge by the record, so this packs many
 * triples into each. It hashes an id to a bucket and appends the triple as it is, with no table of
 * ids and no index, and so can count the keys for a new index in the same pass. After a shuffle by
 * bucket, a {@link RowPrinter} makes the rows.
 *
 * <p>Ids are bytes here, which the engine's adapter makes and reads, so they keep any type.
 */
public final class TriplePacker {
  public static final Option<Boolean> COUNT_KEYS =
      Option.flag("countKeys", false, "Also give blocks of the keys' frequencies.");

  public static final Option<Long> REDUCERS =
      Option.integer(
          "reducers", "1", 1, Integer.MAX_VALUE, "The most reducers that may get the blocks.");

  public static final Definition<TriplePacker> DEFINITION =
      Definition.stage(
          TripleToKvFunction.takingPairs()
              .options(OnBadValue.OPTION, COUNT_KEYS, REDUCERS)
              .returns("Blocks."),
          TriplePacker::new);

  /** With this many, a hash leaves no reducer idle, and none with much more than its share. */
  private static final int BUCKETS_PER_REDUCER = 16;

  /** Both engines choose about a thousand reducers at most, unless they are told otherwise. */
  private static final int FEWEST_REDUCERS = 1 << 10;

  private static final int MOST_REDUCERS = 1 << 16;

  private final PairReader pairs;
  private final TripleFormat format;
  private final Counter nulls;
  private final Buckets triples;
  private final Buckets countBuckets;
  private final @Nullable NameCounts counts;

  private TriplePacker(Call call) {
    pairs = PairReader.of(call);
    format = new TripleFormat(call);
    nulls = call.environment().counter(SparseCounters.NULL_TRIPLES);
    int reducers =
        (int) Math.min(MOST_REDUCERS, Math.max(FEWEST_REDUCERS, call.options().get(REDUCERS)));
    triples = new Buckets(reducers * BUCKETS_PER_REDUCER, /* holdsCounts= */ false);
    countBuckets = new Buckets(reducers, /* holdsCounts= */ true);
    counts = call.options().get(COUNT_KEYS) ? new NameCounts() : null;
    if (counts != null) {
      KeyCounts.requireIndexable(call.argument(0).type());
    }
  }

  /**
   * Takes a triple.
   *
   * @param id bytes that equal ids share
   * @param form the id as it was written, where equal ids can be written differently
   */
  public void add(
      @Nullable Bytes id, @Nullable Bytes form, @Nullable Object key, @Nullable Object value) {
    if (id == null) {
      nulls.add(1);
      return;
    }
    try {
      Pair pair = pairs.read(key, value);
      triples.add(id, format.write(id, form, pair));
      if (pair != null && counts != null) {
        counts.add(pair.name, 1);
      }
    } catch (ForageException e) {
      throw DEFINITION.named(e);
    }
  }

  public long estimatedBytes() {
    return triples.estimatedBytes() + (counts == null ? 0 : 2 * counts.estimatedBytes());
  }

  /** Gives up everything. */
  public List<Block> drain() {
    List<Block> blocks = new ArrayList<>();
    triples.drainTo(blocks);
    if (counts != null) {
      ByteWriter entry = new ByteWriter();
      counts.drain(
          (name, count) -> {
            entry.clear();
            KeyBlock.write(name, count, entry);
            countBuckets.add(name, entry.bytes());
          });
      countBuckets.drainTo(blocks);
    }
    return blocks;
  }
}
