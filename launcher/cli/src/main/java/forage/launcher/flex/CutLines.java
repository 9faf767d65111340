package forage.launcher.flex;

import java.io.IOException;
import java.io.Reader;

/** Text without the ends of its overlong lines, so that no line can fill the heap. */
final class CutLines extends Reader {
  private final Reader text;
  private final long mostChars;
  private long column;

  CutLines(Reader text, long mostChars) {
    this.text = text;
    this.mostChars = mostChars;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    int end = offset;
    while (end == offset && length > 0) {
      int count = text.read(buffer, offset, length);
      if (count < 0) {
        return -1;
      }
      for (int at = offset; at < offset + count; at++) {
        column = buffer[at] == '\n' || buffer[at] == '\r' ? 0 : column + 1;
        if (column <= mostChars) {
          buffer[end++] = buffer[at];
        }
      }
    }
    return end - offset;
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
