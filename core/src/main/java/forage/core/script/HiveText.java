package forage.core.script;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Text in HiveQL. Before the parser sees a script, the client has cut it at semicolons, dropped its
 * comments and replaced its variables, each by a rougher reading than the parser's.
 */
public final class HiveText {
  /** Reserved in any of Hive 2.3 to 4.2. */
  private static final Words WORDS =
      new Words(
          "all alter and any application array as authorization between bigint binary boolean both"
              + " by cache case cast char column commit compactionid conf connector connectors"
              + " constraint create cross cube current current_date current_timestamp cursor"
              + " database date dayofweek ddl dec decimal delete describe distinct div double drop"
              + " else end except exchange exists extended external extract false fetch float floor"
              + " following for force foreign from full function grant group grouping having if"
              + " import in inner insert int integer intersect interval into is join lateral"
              + " leading left less like local macro map merge minus more none not null numeric of"
              + " on only or order out outer over partialscan partition percent pkfk_join preceding"
              + " precision prepare preserve primary procedure qualify range reads real reduce"
              + " references regexp revoke right rlike rollback rollup row rows select set smallint"
              + " some start sync table tablesample then time timestamp timestamplocaltz to"
              + " trailing transform trigger true truncate unbounded union unique uniquejoin update"
              + " user using utc_tmestamp values varchar views when where window with");

  /** Backticks have no escapes, and the clients do not see them as quotes. */
  private static final Pattern UNQUOTABLE =
      Pattern.compile("^$|[.:;'\"\\\\\\p{Cc}\\p{Zl}\\p{Zp}]|--|/\\*|\\$\\{");

  private HiveText() {}

  /** A string literal that reads back as exactly this text. */
  public static String literal(String text) {
    StringBuilder out = new StringBuilder("'");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int named = "\n\r\t'\\".indexOf(c);
      if (misleadsClient(text, i)) {
        out.append(String.format(Locale.ROOT, "\\%03o", (int) c));
      } else if (named >= 0) {
        out.append('\\').append("nrt'\\".charAt(named));
      } else if (Character.isISOControl(c) || c == 0x2028 || c == 0x2029) {
        // Octal reaches only ASCII, but Hive 2 misreads the other form, so it is the last resort.
        out.append(String.format(Locale.ROOT, c < 0x80 ? "\\%03o" : "\\u%04x", (int) c));
      } else {
        out.append(c);
      }
    }
    return out.append('\'').toString();
  }

  /** Whether this character could end a statement, start a variable or hide the closing quote. */
  private static boolean misleadsClient(String text, int at) {
    return text.charAt(at) == ';'
        || text.startsWith("${", at)
        || (text.charAt(at) == '\\' && at == text.length() - 1);
  }

  /** A column's name or an alias, in backticks if it needs them. */
  public static String identifier(String name) {
    if (isName(name)) {
      return name;
    }
    if (UNQUOTABLE.matcher(name).find()) {
      throw new ForageException(
          quote(name)
              + " cannot be a name in a Hive script, which has no way to quote an empty name, a"
              + " control character or any of . : ; ' \" \\ -- /* ${");
    }
    return "`" + name.replace("`", "``") + "`";
  }

  /** A table's name, given as {@code table} or {@code database.table}. */
  public static String table(String name) {
    String[] parts = name.split("\\.", -1);
    if (parts.length > 2 || Arrays.asList(parts).contains("")) {
      throw new ForageException(quote(name) + " is no Hive table. Write table or database.table.");
    }
    return Arrays.stream(parts).map(HiveText::identifier).collect(Collectors.joining("."));
  }

  /** Whole comment lines, without a final line break. Put them on lines of their own. */
  public static String comment(String text) {
    return Words.comment(text, line -> line.replace("${", "$ {"));
  }

  /** Whether this is a legal name without backticks. */
  public static boolean isName(String name) {
    return WORDS.isName(name);
  }

  public static boolean isReserved(String word) {
    return WORDS.isReserved(word);
  }
}
