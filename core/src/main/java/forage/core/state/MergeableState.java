package forage.core.state;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;

/**
 * A partial result. However the rows are divided among states, and in whatever order those merge,
 * the final result is the same. The packed form lives only as long as a job, so it has no version.
 */
public interface MergeableState {
  /** Packs this state, which stays usable. */
  void writeTo(ByteWriter out);

  /** Adds a packed state to this one, keeping no reference to its bytes. */
  void mergeFrom(ByteReader in);

  /** The heap that this state holds. It is asked for after every row, so it must be cheap. */
  long estimatedBytes();
}
