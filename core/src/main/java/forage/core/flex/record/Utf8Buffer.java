package forage.core.flex.record;

import forage.core.bytes.Bytes;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.chars.CharArrays;

/** A stack of text: the parser's characters go on as UTF-8, with no String between. */
final class Utf8Buffer {
  private byte[] bytes = new byte[256];
  private char[] scratch = new char[64];
  private int length;

  int length() {
    return length;
  }

  void truncate(int newLength) {
    length = newLength;
  }

  /** Points the window at a part. It stays valid through appends, until a truncation. */
  Bytes slice(int from, int to, Bytes window) {
    return window.set(bytes, from, to - from);
  }

  void append(byte[] part) {
    bytes = ByteArrays.grow(bytes, length + part.length);
    System.arraycopy(part, 0, bytes, length, part.length);
    length += part.length;
  }

  void append(String text) throws BadRecord {
    scratch = CharArrays.grow(scratch, text.length());
    text.getChars(0, text.length(), scratch, 0);
    append(scratch, 0, text.length());
  }

  void append(char[] chars, int offset, int count) throws BadRecord {
    bytes = ByteArrays.grow(bytes, length + count);
    byte[] target = bytes;
    int start = length;
    int ascii = 0;
    for (; ascii < count && chars[offset + ascii] < 0x80; ascii++) {
      target[start + ascii] = (byte) chars[offset + ascii];
    }
    length += ascii;
    if (ascii < count) {
      appendWide(chars, offset + ascii, offset + count);
    }
  }

  private void appendWide(char[] chars, int from, int to) throws BadRecord {
    bytes = ByteArrays.grow(bytes, length + 3 * (to - from));
    for (int at = from; at < to; ) {
      int point = Character.codePointAt(chars, at, to);
      at += Character.charCount(point);
      if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
        throw new BadRecord("it holds half of a surrogate pair, which UTF-8 cannot store");
      }
      int following = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
      int marker = following == 0 ? 0 : 0xff80 >> following;
      bytes[length++] = (byte) (marker | (point >> (6 * following)));
      while (following-- > 0) {
        bytes[length++] = (byte) (0x80 | ((point >> (6 * following)) & 0x3f));
      }
    }
  }

  void appendDigits(int number) {
    if (number >= 10) {
      appendDigits(number / 10);
    }
    bytes = ByteArrays.grow(bytes, length + 1);
    bytes[length++] = (byte) ('0' + number % 10);
  }

  /** Appends well-formed JSON without the white space between its tokens. */
  void appendCompact(byte[] json, int from, int to) {
    bytes = ByteArrays.grow(bytes, length + to - from);
    boolean inString = false;
    for (int at = from; at < to; at++) {
      byte next = json[at];
      if (inString || next > ' ') {
        bytes[length++] = next;
      }
      if (next == '\\') {
        bytes[length++] = json[++at];
      }
      inString ^= next == '"';
    }
  }
}
