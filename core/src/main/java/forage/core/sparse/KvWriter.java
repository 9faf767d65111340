package forage.core.sparse;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;

/** Writes KV text. The format has no escapes, so a pair that would not read back is refused. */
final class KvWriter {
  private final Delimiters delimiters;
  private final ByteWriter text = new ByteWriter();
  private final Bytes window = new Bytes();

  KvWriter(Delimiters delimiters) {
    this.delimiters = delimiters;
  }

  void clear() {
    text.clear();
  }

  void add(Bytes key, Bytes value) {
    int start = text.length();
    text.append(key);
    int keyEnd = text.length();
    text.append(delimiters.kv);
    text.append(value);
    int end = text.length();
    text.append(delimiters.pair);
    // Searching as a reader will also finds a delimiter that only forms where two parts meet.
    if (text.bytes().indexOf(delimiters.kv, start) != keyEnd) {
      throw clash("key " + quoted(key), "kvDelimiter", delimiters.kv);
    }
    if (text.bytes().indexOf(delimiters.pair, start) != end) {
      String pair = "key " + quoted(key) + " or its value " + quoted(value);
      throw clash(pair, "pairDelimiter", delimiters.pair);
    }
  }

  /** The text so far, valid until the next change. */
  Bytes text() {
    int length = Math.max(0, text.length() - delimiters.pair.length);
    return window.set(text.bytes().array(), 0, length);
  }

  private ForageException clash(String what, String option, byte[] delimiter) {
    return new ForageException(
        what
            + " holds the delimiter "
            + quoted(new Bytes().set(delimiter))
            + ". Choose another "
            + option
            + ", or replace the keys by ids with an index.");
  }

  private static String quoted(Bytes bytes) {
    return quote(bytes.toString());
  }
}
