package forage.jobs.parameter;

import static forage.core.ForageException.quote;
import static java.util.stream.Collectors.joining;

import forage.core.ForageException;
import forage.core.options.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;

/** One partition of a table, written {@code name=value[/name=value]}. */
public record Partition(List<Level> levels) {
  /** One partition column and its value. */
  public record Level(String name, String value) {}

  static final String SYNTAX = "name=value[/name=value]";

  private static final Pattern ESCAPED_IN_FOLDERS =
      Pattern.compile("[\\p{Cntrl}\"#%'*:=?\\\\{\\[\\]^]");

  static Option<Partition> option(String name, String help) {
    return Option.of(name, SYNTAX, "", help, Partition::parse);
  }

  private static Partition parse(String text) {
    List<Level> levels = new ArrayList<>();
    for (String level : text.split("/", -1)) {
      String[] sides = level.split("=", 2);
      if (sides.length < 2 || sides[0].isBlank() || sides[1].isEmpty()) {
        throw new IllegalArgumentException();
      }
      if (sides[1].matches(".*,\\s*\\w+=.*")) {
        throw new ForageException(
            quote(text) + " lists several partitions. A job takes one, written " + SYNTAX + ".");
      }
      String name = sides[0].strip();
      if (levels.stream().anyMatch(earlier -> earlier.name().equalsIgnoreCase(name))) {
        throw new ForageException(quote(text) + " names " + quote(name) + " twice.");
      }
      // People who come from SQL put a value in quotes.
      levels.add(new Level(name, sides[1].replaceFirst("^'([^']+)'$", "$1")));
    }
    return new Partition(List.copyOf(levels));
  }

  /** Prints each level from its name and value, and joins them. */
  public String print(String separator, BinaryOperator<String> level) {
    return levels.stream().map(l -> level.apply(l.name(), l.value())).collect(joining(separator));
  }

  /** The levels as Hive names their folders, which also keeps a value from acting as a glob. */
  public String folders() {
    return print("/", (name, value) -> escaped(name) + "=" + escaped(value));
  }

  private static String escaped(String text) {
    return ESCAPED_IN_FOLDERS
        .matcher(text)
        .replaceAll(found -> "%%%02X".formatted((int) found.group().charAt(0)));
  }
}
