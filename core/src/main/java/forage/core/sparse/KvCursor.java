package forage.core.sparse;

import forage.core.bytes.Bytes;

/** Walks the pairs of KV text in place. A value may hold the kvDelimiter; a key cannot. */
final class KvCursor {
  private final Delimiters delimiters;
  private final Bytes text = new Bytes();
  private final Bytes pair = new Bytes();
  private final Bytes part = new Bytes();
  private int next;
  private int keyLength;

  KvCursor(Delimiters delimiters) {
    this.delimiters = delimiters;
  }

  void start(Bytes kv) {
    text.set(kv.array(), kv.offset(), kv.length());
    next = kv.length() == 0 ? 1 : 0;
  }

  /** Moves to the next pair, if there is one. */
  boolean advance() {
    if (next > text.length()) {
      return false;
    }
    int found = text.indexOf(delimiters.pair, next);
    int end = found < 0 ? text.length() : found;
    pair.set(text.array(), text.offset() + next, end - next);
    keyLength = pair.indexOf(delimiters.kv, 0);
    next = end + delimiters.pair.length;
    return true;
  }

  boolean isWellFormed() {
    return keyLength >= 0;
  }

  Bytes pair() {
    return pair;
  }

  /** Valid until {@link #value} is called. */
  Bytes key() {
    return part.set(pair.array(), pair.offset(), keyLength);
  }

  /** Valid until {@link #key} is called. */
  Bytes value() {
    int start = keyLength + delimiters.kv.length;
    return part.set(pair.array(), pair.offset() + start, pair.length() - start);
  }
}
