package forage.jobs.script;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lays script text out as a person would. */
public final class Layout {
  private static final int LONGEST_CALL = 72;
  private static final int LONGEST_ARGUMENTS = 92;
  private static final String PLACE = "%s";

  private Layout() {}

  /**
   * Puts the parts in place of the template's {@code %s}, in order, and drops a final line break.
   * The later lines of a part are indented like the line in which it starts.
   */
  public static String fill(String template, String... parts) {
    String[] pieces = template.stripTrailing().split(PLACE, -1);
    if (pieces.length != parts.length + 1) {
      throw new IllegalArgumentException(parts.length + " parts do not fit: " + template);
    }
    StringBuilder out = new StringBuilder(pieces[0]);
    for (int i = 0; i < parts.length; i++) {
      String line = out.substring(out.lastIndexOf("\n") + 1);
      String indent = " ".repeat(line.length() - line.stripLeading().length());
      out.append(parts[i].replace("\n", "\n" + indent)).append(pieces[i + 1]);
    }
    return out.toString();
  }

  /** A call on one line if it is short, else with its arguments on the lines below. */
  public static String call(String function, List<String> arguments) {
    String line = function + "(" + String.join(", ", arguments) + ")";
    return arguments.size() < 2 || (line.length() <= LONGEST_CALL && !line.contains("\n"))
        ? line
        : function + fill("(\n    %s)", packed(arguments));
  }

  /** Arguments with commas between them, as many on each line as fit. */
  static String packed(List<String> arguments) {
    StringBuilder out = new StringBuilder();
    for (String argument : arguments) {
      int column = out.length() - out.lastIndexOf("\n") - 1;
      if (!out.isEmpty()) {
        out.append(column + 2 + argument.length() <= LONGEST_ARGUMENTS ? ", " : ",\n");
      }
      out.append(argument);
    }
    return out.toString();
  }

  /** A call whose data arguments are followed by its options. */
  public static String call(String function, List<String> data, List<String> options) {
    return call(function, Stream.concat(data.stream(), options.stream()).toList());
  }

  /** Breaks prose into lines of at most this width, at spaces. */
  static List<String> wrap(String prose, int width) {
    List<String> lines = new ArrayList<>();
    String rest = prose;
    while (rest.length() > width && rest.lastIndexOf(' ', width) > 0) {
      int space = rest.lastIndexOf(' ', width);
      lines.add(rest.substring(0, space));
      rest = rest.substring(space + 1);
    }
    lines.add(rest);
    return lines;
  }
}
