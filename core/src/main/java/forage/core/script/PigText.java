package forage.core.script;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import java.util.Locale;

/**
 * Text in Pig Latin, for a script file or for Grunt.
 *
 * <p>A statement passes the parameter preprocessor and Grunt before it is parsed, and an argument
 * passes one more reader for each macro that it enters. Each of them decodes Unicode escapes before
 * it looks for quotes and parameters. So a character that must stay hidden is escaped once for
 * every reader, by escaping the backslash of its escape.
 */
public final class PigText {
  private static final int SCRIPT_READERS = 2;

  private static final Words WORDS =
      new Words(
          "all and as asc assert bag bigdecimal biginteger boolean by bytearray cache case"
              + " chararray cogroup cross cube datetime define dense desc distinct double else end"
              + " eq false filter flatten float foreach full generate group gt gte if import in"
              + " inner input int into invoke is join left limit load long lt lte map mapreduce"
              + " matches native neq not null onschema or order otherwise outer output parallel"
              + " partition rank register returns right rollup sample ship split stderr stdin"
              + " stdout store stream then through true tuple union using void when");

  private PigText() {}

  /** A string literal that reads back as exactly this text, outside a macro's body. */
  public static String literal(String text) {
    return quoted(text, 0);
  }

  /** An argument that arrives as exactly this text where the macro says {@code '$argument'}. */
  public static String macroArgument(String text) {
    return macroArgument(text, 1);
  }

  /** An argument that is handed on, in quotes, through {@code depth} macros in all. */
  public static String macroArgument(String text, int depth) {
    return quoted(text, depth);
  }

  private static String quoted(String text, int macros) {
    StringBuilder out = new StringBuilder("'");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int named = "\n\r\t'\\$".indexOf(c);
      // The preprocessor takes any backslash before a quote for that quote's escape.
      boolean hidesClosingQuote = c == '\\' && i == text.length() - 1;
      if (hidesClosingQuote || (macros > 0 && (c == '\'' || c == '$'))) {
        appendEscape(out, c, SCRIPT_READERS + macros);
      } else if (named >= 0) {
        out.append('\\').append("nrt'\\$".charAt(named));
      } else if (c < ' ' || c > '~') {
        // Pig may read a script in the platform's encoding.
        appendEscape(out, c, 0);
      } else {
        out.append(c);
      }
    }
    return out.append('\'').toString();
  }

  private static void appendEscape(StringBuilder out, char c, int readersToPass) {
    out.append('\\');
    for (int i = 0; i < readersToPass; i++) {
      out.append("u005c");
    }
    out.append(String.format(Locale.ROOT, "u%04x", (int) c));
  }

  /** A field's or a relation's name. Pig cannot quote one, so any but a legal name is refused. */
  public static String identifier(String name) {
    if (!isName(name)) {
      throw new ForageException(
          quote(name)
              + " cannot be a name in Pig, which "
              + (isReserved(name)
                  ? "reserves that word."
                  : "takes a letter and then letters, digits and underscores."));
    }
    return name;
  }

  /** Whole comment lines, without a final line break. Put them on lines of their own. */
  public static String comment(String text) {
    // Unicode escapes are decoded in comments too, where one could end the line.
    return Words.comment(text, line -> line.replace("\\u", "\\ u"));
  }

  /** Whether this is a legal name for a field or a relation. */
  public static boolean isName(String name) {
    return WORDS.isName(name);
  }

  public static boolean isReserved(String word) {
    return WORDS.isReserved(word);
  }
}
