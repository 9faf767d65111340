package forage.core.group;

import forage.core.ForageException;
import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.state.MergeableState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a group keeps of one input's records: a summary for each of that input's mappings. */
public final class InputState implements MergeableState {
  private final List<Measure> measures;
  private final Partial[] summaries;
  private boolean hasRows;

  InputState(List<Measure> measures) {
    this.measures = measures;
    this.summaries = new Partial[measures.size()];
    for (int i = 0; i < summaries.length; i++) {
      summaries[i] = measures.get(i).newSummary();
    }
  }

  /** Adds one of the engine's records. */
  void add(Object record) {
    hasRows = true;
    for (int i = 0; i < summaries.length; i++) {
      try {
        measures.get(i).add(summaries[i], record);
      } catch (ForageException e) {
        throw measures.get(i).mapping().blame(e);
      }
    }
  }

  boolean hasRows() {
    return hasRows;
  }

  @Nullable Object result(int measure) {
    return summaries[measure].result();
  }

  @Override
  public void writeTo(ByteWriter out) {
    out.writeByte(hasRows ? 1 : 0);
    if (hasRows) {
      for (Partial summary : summaries) {
        summary.writeTo(out);
      }
    }
  }

  @Override
  public void mergeFrom(ByteReader in) {
    if (in.readByte() == 0) {
      return;
    }
    hasRows = true;
    for (int i = 0; i < summaries.length; i++) {
      try {
        summaries[i].mergeFrom(in);
      } catch (ForageException e) {
        throw measures.get(i).mapping().blame(e);
      }
    }
  }

  @Override
  public long estimatedBytes() {
    long bytes = 48;
    for (Partial summary : summaries) {
      bytes += 4 + summary.estimatedBytes();
    }
    return bytes;
  }
}
