package forage.launcher.engine;

import forage.core.ForageException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the few lines that matter in an engine's stack trace. It reads text, because that is all
 * that Tez keeps of a failed task's exception.
 */
final class RootCause {
  private static final int MOST_LINES = 6;
  private static final int LONGEST_LINE = 1000;
  private static final String CAUSED_BY = "Caused by: ";

  /** Exceptions that are written for the user. Hive's planner drops Forage's own from the chain. */
  private static final Pattern FOR_USERS =
      Pattern.compile("(forage\\.core\\.[\\w.]+|hive\\.ql\\.exec\\.UDFArgument)Exception: ");

  /** Classes whose names tell a user nothing that their messages do not. */
  private static final Pattern WRAPPERS =
      Pattern.compile(
          "((org\\.apache\\.(pig|hadoop\\.hive)|forage)\\.[\\w.$]+"
              + "|java\\.lang\\.(Runtime|IllegalArgument)?Exception|java\\.io\\.IOException): ?"
              + "|ERROR \\d+: ");

  private RootCause() {}

  static String of(String trace) {
    Matcher forUsers = FOR_USERS.matcher(trace);
    if (forUsers.find()) {
      return shorten(messageAt(trace.substring(forUsers.end())));
    }
    List<String> messages = new ArrayList<>();
    for (String link : trace.split("\n" + CAUSED_BY, -1)) {
      messages.add(withoutWrappers(messageAt(link)));
    }
    String root = messages.get(messages.size() - 1);
    if (root.contains(OutOfMemoryError.class.getName())) {
      return shorten(root) + "\nThe engine ran out of memory. Give it a larger heap.";
    }
    return shorten(root);
  }

  /** The lines before the first stack frame. */
  private static String messageAt(String text) {
    return text.lines()
        .takeWhile(line -> !line.startsWith("\tat ") && !line.startsWith("\t... "))
        .collect(Collectors.joining("\n"));
  }

  private static String withoutWrappers(String message) {
    Matcher wrapper = WRAPPERS.matcher(message);
    int start = 0;
    while (wrapper.region(start, message.length()).lookingAt()) {
      start = wrapper.end();
    }
    return start < message.length() ? message.substring(start) : message;
  }

  private static String shorten(String message) {
    return message
        .lines()
        .filter(line -> !line.isBlank())
        .limit(MOST_LINES)
        .map(line -> line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line)
        .map(ForageException::printable)
        .collect(Collectors.joining("\n"));
  }
}
