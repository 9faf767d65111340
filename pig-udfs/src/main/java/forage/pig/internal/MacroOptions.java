package forage.pig.internal;

import forage.core.options.InMapper;
import forage.core.options.Option;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * A macro has a fixed number of arguments, so it takes any number of options in one, with
 * semicolons between them, and hands that on as {@code 'options=$options'}.
 */
final class MacroOptions {
  static final List<Option<?>> IN_MAPPER = Collections.singletonList(InMapper.OPTION);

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
    return without(IN_MAPPER, strings);
  }

  /** As {@link #expand}, less these options. */
  static String[] without(List<Option<?>> options, String... strings) {
    return Arrays.stream(expand(strings)).filter(s -> !sets(options, s)).toArray(String[]::new);
  }

  /** Only these options, for a function that leaves the rest for another one to check. */
  static String[] only(List<Option<?>> options, String... strings) {
    return Arrays.stream(expand(strings)).filter(s -> sets(options, s)).toArray(String[]::new);
  }

  static boolean setsInMapper(String string) {
    return sets(IN_MAPPER, string);
  }

  private static boolean sets(List<Option<?>> options, String string) {
    return options.stream().anyMatch(option -> string.startsWith(option.name() + "="));
  }

  private static Stream<String> split(String list) {
    return Arrays.stream(list.substring(PREFIX.length()).split(";", -1))
        .map(String::trim)
        .filter(option -> !option.isEmpty());
  }
}
