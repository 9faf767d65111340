package forage.core.flex.record;

import forage.core.bytes.Bytes;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * The values of one record, by number, with no object for any of them. A scalar is a range of
 * decoded text. A nested value is a range of the record's own bytes, copied only when asked for.
 */
public final class Values {
  private static final JsonKind[] KINDS = JsonKind.values();
  private static final int KIND = 0;
  private static final int FROM = 1;
  private static final int TO = 2;
  private static final int WIDTH = 3;

  private final Utf8Buffer text = new Utf8Buffer();
  private Bytes source = new Bytes();
  private int[] cells = new int[64 * WIDTH];
  private int size;

  Values() {}

  public JsonKind kind(int value) {
    return KINDS[cells[value * WIDTH + KIND]];
  }

  /**
   * Points the window at a value's text, which lasts until the next record: a string without its
   * quotes and escapes, and anything else as compact JSON.
   */
  public Bytes text(int value, Bytes window) {
    int from = cells[value * WIDTH + FROM];
    int to = cells[value * WIDTH + TO];
    if (!kind(value).isNested()) {
      return text.slice(from, to, window);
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

  /** Where the scalars' text goes. */
  Utf8Buffer buffer() {
    return text;
  }

  int size() {
    return size;
  }

  /** Starts a value and returns its number. */
  @SuppressWarnings("EnumOrdinal") // The number never leaves this array.
  int open(JsonKind kind, int from) {
    cells = IntArrays.grow(cells, (size + 1) * WIDTH);
    cells[size * WIDTH + KIND] = kind.ordinal();
    cells[size * WIDTH + FROM] = from;
    return size++;
  }

  void close(int value, int to) {
    cells[value * WIDTH + TO] = to;
  }
}
