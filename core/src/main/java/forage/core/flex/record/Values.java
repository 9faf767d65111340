package forage.core.flex.record;

import forage.core.bytes.Bytes;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * The values of one record, by number, with no object for any of them. A value is a range of the
 * record's own bytes, unless it is a string with escapes.
 */
public final class Values {
  private static final JsonKind[] KINDS = JsonKind.values();
  private static final int KIND = 0;
  private static final int FROM = 1;
  private static final int TO = 2;
  private static final int WIDTH = 3;

  /** Stands in the place of a kind for a string whose range is of decoded text. */
  private static final int DECODED_STRING = -1;

  private final Utf8Buffer text = new Utf8Buffer();
  private Bytes source = new Bytes();
  private int[] cells = new int[64 * WIDTH];
  private int size;

  Values() {}

  public JsonKind kind(int value) {
    int kind = cells[value * WIDTH + KIND];
    return kind == DECODED_STRING ? JsonKind.STRING : KINDS[kind];
  }

  /**
   * Points the window at a value's text, which lasts until the next record: a string without its
   * quotes and escapes, and anything else as compact JSON.
   */
  public Bytes text(int value, Bytes window) {
    int from = cells[value * WIDTH + FROM];
    int to = cells[value * WIDTH + TO];
    if (cells[value * WIDTH + KIND] == DECODED_STRING) {
      return text.slice(from, to, window);
    } else if (!kind(value).isNested()) {
      return window.set(source.array(), source.offset() + from, to - from);
    }
    int start = text.length();
    text.appendCompact(source.array(), source.offset() + from, source.offset() + to);
    return text.slice(start, text.length(), window);
  }

  void reset(Bytes json) {
    source = json;
    size = 0;
    text.truncate(0);
  }

  /**
   * Adds the string that starts at this place in the record, if its bytes are its text.
   *
   * @return its length, or -1 if it has escapes
   */
  int addPlainString(int from) {
    byte[] json = source.array();
    int start = source.offset() + from;
    int end = source.offset() + source.length();
    int at = start;
    while (at < end && json[at] != '"' && json[at] != '\\') {
      at++;
    }
    if (at == end || json[at] != '"') {
      return -1;
    }
    close(open(JsonKind.STRING, from), from + at - start);
    return at - start;
  }

  /** Adds a string, and returns the length of its UTF-8. */
  int addDecodedString(char[] chars, int offset, int count) throws BadRecord {
    int from = text.length();
    text.append(chars, offset, count);
    close(open(DECODED_STRING, from), text.length());
    return text.length() - from;
  }

  /** Drops the values from this number on. */
  void truncate(int newSize) {
    size = newSize;
  }

  int size() {
    return size;
  }

  /** Starts a value and returns its number. */
  @SuppressWarnings("EnumOrdinal") // The number never leaves this array.
  int open(JsonKind kind, int from) {
    return open(kind.ordinal(), from);
  }

  private int open(int kind, int from) {
    cells = IntArrays.grow(cells, (size + 1) * WIDTH);
    cells[size * WIDTH + KIND] = kind;
    cells[size * WIDTH + FROM] = from;
    return size++;
  }

  void close(int value, int to) {
    cells[value * WIDTH + TO] = to;
  }
}
