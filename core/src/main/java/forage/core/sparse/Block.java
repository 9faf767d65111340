package forage.core.sparse;

import org.jspecify.annotations.Nullable;

/** What a mapper hands to the engine as one record: packed triples, or a {@link KeyBlock}. */
public final class Block {
  private final int bucket;
  private final boolean holdsCounts;
  private final byte[] bytes;

  Block(int bucket, boolean holdsCounts, byte[] bytes) {
    this.bucket = bucket;
    this.holdsCounts = holdsCounts;
    this.bytes = bytes;
  }

  /** What the engine shuffles by. All triples of an id share one, as do all counts of a key. */
  public int bucket() {
    return bucket;
  }

  public byte @Nullable [] triples() {
    return holdsCounts ? null : bytes;
  }

  public byte @Nullable [] counts() {
    return holdsCounts ? bytes : null;
  }
}
