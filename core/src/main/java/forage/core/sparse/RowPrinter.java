package forage.core.sparse;

import forage.core.ForageException;
import forage.core.bytes.ByteSort;
import forage.core.bytes.Bytes;
import forage.core.bytes.Entries;
import forage.core.function.Call;
import forage.core.function.Definition;
import forage.core.options.Options;
import forage.core.state.BufferBudget;
import java.util.Collection;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The reducers' half of the block shuffle: it takes all of one bucket's blocks from the {@link
 * TriplePacker}s, and gives a row for each id in them. It sorts the triples by id, on disk if they
 * exceed its budget, so only one row's distinct keys need fit in memory.
 */
public final class RowPrinter {
  /** Takes the arguments and options of {@code triple_to_kv}. Only the arguments' types count. */
  public static final Definition<RowPrinter> DEFINITION = definition(KeyScheme::of);

  private final TripleToKvFunction function;
  private final TripleFormat format;
  private final ByteSort triples = new ByteSort();
  private final SortedSet<byte[]> forms = new TreeSet<>(Bytes::compare);
  private final Bytes id = new Bytes();
  private Bytes text = new Bytes();

  /** While a bucket's rows are read, this stands on the first triple of the next one. */
  private @Nullable Entries sorted;

  private boolean hasMore;

  private RowPrinter(Call call, KeyScheme keys) {
    function = new TripleToKvFunction(call, keys);
    format = new TripleFormat(call);
  }

  /**
   * As {@link #DEFINITION}, for an index that the job itself holds.
   *
   * @param packed gives it, once, as a {@link KeyBlock}; or null if it has no key
   */
  public static Definition<RowPrinter> byIndex(Supplier<@Nullable Bytes> packed) {
    return definition(call -> KeyScheme.of(call, new PackedIndex(packed, call.options())));
  }

  private static Definition<RowPrinter> definition(Function<Call, KeyScheme> keys) {
    return Definition.stage(
        TripleToKvFunction.DEFINITION.signature(), call -> new RowPrinter(call, keys.apply(call)));
  }

  /** Takes a block of the current bucket. */
  public void add(Bytes block, BufferBudget budget) {
    try {
      triples.addAll(block);
      if (budget.isExceededBy(triples.heldBytes())) {
        triples.spill();
      }
    } catch (ForageException e) {
      throw DEFINITION.named(e);
    }
  }

  /** Moves to the bucket's next row. After the last, the next bucket may be added. */
  public boolean nextRow() {
    try {
      if (sorted == null) {
        sorted = triples.sorted();
        hasMore = sorted.next();
      }
      if (hasMore) {
        readRow(sorted);
        return true;
      }
      sorted = null;
      triples.clear();
      return false;
    } catch (ForageException e) {
      throw DEFINITION.named(e);
    }
  }

  private void readRow(Entries entries) {
    id.set(entries.key().copy());
    forms.clear();
    Consumer<Bytes> formTaker = form -> forms.add(form.copy());
    Pairs pairs = function.newState();
    do {
      Pair pair = format.read(entries.value(), formTaker);
      if (pair != null) {
        function.add(pairs, pair);
      }
      hasMore = entries.next();
    } while (hasMore && Bytes.compareWindows(entries.key(), id) == 0);
    text = function.result(pairs);
  }

  /** The row's id, as its packer was given it. Like the rest, it is valid until the next row. */
  public Bytes id() {
    return id;
  }

  /** The forms in which the row's triples wrote that id, if they came with any. */
  public Collection<byte[]> forms() {
    return forms;
  }

  /** The row's KV text. */
  public Bytes text() {
    return text;
  }

  /** An index that is unpacked on first use. */
  private static final class PackedIndex implements Supplier<LoadedIndex> {
    private final Supplier<@Nullable Bytes> packed;
    private final boolean mayBeEmpty;
    private @Nullable LoadedIndex index;

    PackedIndex(Supplier<@Nullable Bytes> packed, Options options) {
      this.packed = packed;
      this.mayBeEmpty = options.get(SparseOptions.ALLOW_EMPTY_INDEX);
    }

    @Override
    public LoadedIndex get() {
      if (index == null) {
        LoadedIndex.Builder keys = new LoadedIndex.Builder();
        Bytes block = packed.get();
        if (block != null) {
          KeyBlock.forEach(block, keys::add);
        } else if (!mayBeEmpty) {
          throw IndexFaults.empty();
        }
        index = keys.build();
      }
      return index;
    }
  }
}
