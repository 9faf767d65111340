package forage.launcher.oozie;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The parameters that the variants of one job's script use in one engine. */
record ScriptParameters(Set<String> names, Set<String> required, Map<String, String> defaults) {
  private static final Pattern DEFAULT = Pattern.compile("(?m)^%default (\\w+) '(.+)'$");
  private static final Pattern LISTED = Pattern.compile("(?m)^--   (\\w+) ");

  /** A parameter is required if the header of every variant says so. The jar is left out. */
  static ScriptParameters of(List<String> scripts) {
    Set<String> names = new LinkedHashSet<>();
    Map<String, String> defaults = new TreeMap<>();
    for (String script : scripts) {
      names.addAll(found(LISTED, script));
      DEFAULT.matcher(script).results().forEach(line -> defaults.put(line.group(1), line.group(2)));
    }
    defaults.remove("forageJar");
    Set<String> required = new LinkedHashSet<>(names);
    for (String script : scripts) {
      int start = script.indexOf("-- Required:");
      required.retainAll(found(LISTED, script.substring(start, script.indexOf("--\n", start))));
    }
    return new ScriptParameters(names, required, defaults);
  }

  private static List<String> found(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(match -> match.group(1)).toList();
  }
}
