package forage.core.sparse;

import forage.core.bytes.Bytes;

/** A triple's key and value, in the form that both halves of the job take. It is reused. */
final class Pair {
  /** The key's {@linkplain KeyNames name}. */
  final Bytes name = new Bytes();

  /** Whether the engine has joined the key to an {@link #id}. */
  boolean hasId;

  long id;

  /** As a {@link ValueRule} holds it. */
  long value;
}
