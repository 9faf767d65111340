package forage.core.function;

import forage.core.ForageException;
import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import forage.core.state.MergeableState;
import forage.core.value.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Drives an {@link Aggregation} for an engine. It hides the type of the state, packs and unpacks
 * it, and names the function in every error.
 */
public final class Aggregator {
  private final Definition<Aggregation<?>> definition;
  private final Aggregation<?> aggregation;
  private final ByteWriter out = new ByteWriter();
  private final ByteReader in = new ByteReader();

  public Aggregator(Definition<Aggregation<?>> definition, Aggregation<?> aggregation) {
    this.definition = definition;
    this.aggregation = aggregation;
  }

  public DataType resultType() {
    return aggregation.resultType();
  }

  public Group<?> newGroup() {
    return new Group<>(aggregation);
  }

  /**
   * One group's partial result.
   *
   * @param <S> its state
   */
  public final class Group<S extends MergeableState> {
    private final Aggregation<S> function;
    private final S state;

    private Group(Aggregation<S> function) {
      this.function = function;
      this.state = function.newState();
    }

    public void add(@Nullable Object[] arguments) {
      try {
        function.add(state, arguments);
      } catch (ForageException e) {
        throw definition.named(e);
      }
    }

    /** Merges what {@link #pack} gave. */
    public void merge(byte[] packed, int length) {
      try {
        state.mergeFrom(in.reset(packed, 0, length));
        if (in.hasMore()) {
          throw ByteReader.damaged();
        }
      } catch (ForageException e) {
        throw definition.named(e);
      }
    }

    /** Valid until any group of this aggregator is packed again. */
    public Bytes pack() {
      out.clear();
      try {
        state.writeTo(out);
      } catch (ForageException e) {
        throw definition.named(e);
      }
      return out.bytes();
    }

    public @Nullable Object result() {
      try {
        return function.result(state);
      } catch (ForageException e) {
        throw definition.named(e);
      }
    }

    public long estimatedBytes() {
      return 24 + state.estimatedBytes();
    }
  }
}
