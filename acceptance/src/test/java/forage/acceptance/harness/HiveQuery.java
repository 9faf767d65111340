package forage.acceptance.harness;

import forage.core.script.HiveText;
import forage.launcher.stage.StagedTable;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sends the rows of a script's last query to a folder. */
final class HiveQuery {
  private static final Pattern TOKEN =
      Pattern.compile(
          "'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|`[^`]*`|--.*|[();]|\\bSELECT\\b",
          Pattern.CASE_INSENSITIVE);

  private HiveQuery() {}

  static String storing(String script, Path folder) {
    int select = lastQuery(script);
    return "%sINSERT OVERWRITE DIRECTORY %s %s %s"
        .formatted(
            script.substring(0, select),
            HiveText.literal(folder.toString()),
            StagedTable.HIVE_FORMAT,
            script.substring(select));
  }

  /** The last query's first SELECT outside brackets, which follows any WITH clause. */
  private static int lastQuery(String script) {
    int found = -1;
    int depth = 0;
    boolean seenInStatement = false;
    for (Matcher token = TOKEN.matcher(script); token.find(); ) {
      switch (token.group().charAt(0)) {
        case '(' -> depth++;
        case ')' -> depth--;
        case ';' -> seenInStatement = false;
        case 'S', 's' -> {
          if (depth == 0 && !seenInStatement) {
            found = token.start();
            seenInStatement = true;
          }
        }
        default -> {}
      }
    }
    if (found < 0) {
      throw new IllegalArgumentException("The script has no SELECT: " + script);
    }
    return found;
  }
}
