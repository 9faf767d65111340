package forage.core;

import org.jspecify.annotations.Nullable;

/**
 * A fault in a user's call or data. The message says what was wrong, where, and what to do. The
 * engine adapters put the function's name in front of it.
 */
public class ForageException extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int LONGEST_QUOTE = 80;

  public ForageException(String message) {
    super(message);
  }

  public ForageException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** Returns this fault with a place in front of its message: a function, a file or a line. */
  public ForageException at(String place) {
    ForageException placed = new ForageException(place + ": " + getMessage(), getCause());
    placed.setStackTrace(getStackTrace());
    return placed;
  }

  /** Quotes users' text for a message: on one line, free of control characters, and cut short. */
  public static String quote(CharSequence text) {
    String whole = text.toString();
    if (whole.codePointCount(0, whole.length()) <= LONGEST_QUOTE) {
      return "'" + printable(whole) + "'";
    }
    return "'" + printable(whole.substring(0, whole.offsetByCodePoints(0, LONGEST_QUOTE))) + "...'";
  }

  /** Spells out control characters, so that text from data cannot drive a terminal. */
  public static String printable(CharSequence text) {
    StringBuilder out = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int named = "\n\r\t".indexOf(c);
      if (named >= 0) {
        out.append('\\').append("nrt".charAt(named));
      } else if (Character.isISOControl(c)) {
        out.append(String.format("\\u%04x", (int) c));
      } else {
        out.append(c);
      }
    }
    return out.toString();
  }
}
