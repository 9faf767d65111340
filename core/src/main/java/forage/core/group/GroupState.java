package forage.core.group;

import forage.core.ForageException;
import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.state.MergeableState;
import forage.core.value.ValueCodec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One group of a {@link Cogroup}: its key, and a state for each input. */
public final class GroupState implements MergeableState {
  private final List<InputPlan> plans;
  private final ValueCodec keys;
  private final InputState[] inputs;

  /** The key's plain parts. It is null until the first record, and empty without {@code by}. */
  private @Nullable List<?> key;

  GroupState(List<InputPlan> plans, ValueCodec keys) {
    this.plans = plans;
    this.keys = keys;
    this.inputs = new InputState[plans.size()];
    for (int i = 0; i < inputs.length; i++) {
      inputs[i] = plans.get(i).newState();
    }
  }

  /** Gives the key where the engine knows it, so that it need not come from a record. */
  public void setKey(List<?> parts) {
    key = parts;
  }

  /** Adds one of the engine's records to the input at that place. */
  public void add(int input, Object record) {
    if (key == null) {
      key = (List<?>) GroupKeyFunction.withoutNegativeZero(plans.get(input).keyOf(record));
    }
    try {
      inputs[input].add(record);
    } catch (ForageException e) {
      throw blame(e);
    }
  }

  /** Adds a packed {@link InputState} to the input at that place. */
  public void merge(int input, ByteReader packed) {
    try {
      inputs[input].mergeFrom(packed);
    } catch (ForageException e) {
      throw blame(e);
    }
  }

  InputState input(int index) {
    return inputs[index];
  }

  @Nullable Object keyPart(int part) {
    return key == null ? null : key.get(part);
  }

  ForageException blame(ForageException fault) {
    return key == null ? fault : KeyType.blame(key, fault);
  }

  @Override
  public void writeTo(ByteWriter out) {
    keys.write(key, out);
    for (InputState input : inputs) {
      input.writeTo(out);
    }
  }

  @Override
  public void mergeFrom(ByteReader in) {
    List<?> packedKey = (List<?>) keys.read(in);
    key = key == null ? packedKey : key;
    for (int i = 0; i < inputs.length; i++) {
      merge(i, in);
    }
  }

  @Override
  public long estimatedBytes() {
    long bytes = 56 + Footprint.of(key);
    for (InputState input : inputs) {
      bytes += input.estimatedBytes();
    }
    return bytes;
  }
}
