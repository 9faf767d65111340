package forage.pig.internal;

import forage.core.options.InMapper;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * A macro has a fixed number of arguments, so it takes any number of options in one, with
 * semicolons between them, and hands that on as {@code 'options=$options'}.
 */
final class MacroOptions {
  private static final String PREFIX = "options=";

  private MacroOptions() {}

  /** Puts the options of such a string in its place. Other strings stay as they are. */
  static String[] expand(String... strings) {
    return Arrays.stream(strings)
        .flatMap(string -> string.startsWith(PREFIX) ? split(string) : Stream.of(string))
        .toArray(String[]::new);
  }

  /** As {@link #expand}, for the functions behind the GROUP, which do not buffer. */
  static String[] withoutInMapper(String... strings) {
    return Arrays.stream(expand(strings))
        .filter(option -> !setsInMapper(option))
        .toArray(String[]::new);
  }

  /** Only {@code inMapper}, for a buffering function that leaves the rest to a later one. */
  static String[] onlyInMapper(String... strings) {
    return Arrays.stream(expand(strings)).filter(MacroOptions::setsInMapper).toArray(String[]::new);
  }

  static boolean setsInMapper(String option) {
    return option.startsWith(InMapper.OPTION.name() + "=");
  }

  private static Stream<String> split(String list) {
    return Arrays.stream(list.substring(PREFIX.length()).split(";", -1))
        .map(String::trim)
        .filter(option -> !option.isEmpty());
  }
}
