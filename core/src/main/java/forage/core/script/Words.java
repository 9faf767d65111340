package forage.core.script;

import static forage.core.ForageException.printable;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What both languages agree on: the form of a bare name and of a comment. */
final class Words {
  private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");

  private final Set<String> reserved;

  /** Takes a language's reserved words, in lower case and separated by spaces. */
  Words(String reserved) {
    this.reserved = new HashSet<>(Arrays.asList(reserved.split(" ", -1)));
  }

  boolean isReserved(String word) {
    return reserved.contains(word.toLowerCase(Locale.ROOT));
  }

  boolean isName(String word) {
    return NAME.matcher(word).matches() && !isReserved(word);
  }

  /** One comment line for each line of the text, made harmless by the language's own rule. */
  static String comment(String text, UnaryOperator<String> defuse) {
    return Arrays.stream(text.split("\\R", -1))
        .map(line -> line.isEmpty() ? "--" : "-- " + defuse.apply(printable(line)))
        .collect(Collectors.joining("\n"));
  }
}
