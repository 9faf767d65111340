package forage.launcher.command;

import forage.core.value.Column;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What users call the columns that an engine knows, and complains of, under safe names. */
final class UserNames {
  private static final Pattern WORD = Pattern.compile("\\w+");

  private final Map<String, String> bySafeName = new HashMap<>();

  void add(List<Column> safe, List<Column> original) {
    for (int i = 0; i < safe.size(); i++) {
      String safeName = safe.get(i).name();
      // Two inputs may share a safe name. It stays as it is unless they agree on its meaning.
      bySafeName.merge(
          safeName, original.get(i).name(), (one, other) -> one.equals(other) ? one : safeName);
    }
  }

  String restoreIn(String message) {
    return WORD.matcher(message)
        .replaceAll(
            word -> Matcher.quoteReplacement(bySafeName.getOrDefault(word.group(), word.group())));
  }
}
