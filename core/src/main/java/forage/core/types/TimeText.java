package forage.core.types;

import forage.core.bytes.Bytes;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.Year;

/**
 * Dates as {@code yyyy-MM-dd}, and timestamps as {@code yyyy-MM-ddTHH:mm[:ss[.SSS]]} with a T or a
 * space. The JDK's parsers want a String and answer "no" with an exception, and most text is no
 * date.
 */
final class TimeText {
  /** The longest form, with a 0 for each digit. The others are its beginnings. */
  private static final String SHAPE = "0000-00-00T00:00:00.000";

  private static final int MONTH = 5;
  private static final int DAY = 8;
  private static final int DATE_END = 10;
  private static final int HOUR = 11;
  private static final int MINUTE = 14;
  private static final int MINUTE_END = 16;
  private static final int SECOND = 17;
  private static final int SECOND_END = 19;
  private static final int MILLISECOND = 20;

  private TimeText() {}

  static boolean isDate(Bytes text) {
    return text.length() == DATE_END && hasShape(text) && isRealDay(text);
  }

  static boolean isTimestamp(Bytes text) {
    int length = text.length();
    return (length == MINUTE_END
            || length == SECOND_END
            || (length > MILLISECOND && length <= SHAPE.length()))
        && hasShape(text)
        && isRealDay(text)
        && number(text, HOUR, 2) < 24
        && number(text, MINUTE, 2) < 60
        && number(text, SECOND, 2) < 60;
  }

  /** For a date or a timestamp. */
  static LocalDate toDate(Bytes text) {
    return LocalDate.of(number(text, 0, 4), number(text, MONTH, 2), number(text, DAY, 2));
  }

  /** For a timestamp, or for a date, which gives its midnight. */
  static LocalDateTime toTimestamp(Bytes text) {
    return toDate(text)
        .atTime(
            number(text, HOUR, 2),
            number(text, MINUTE, 2),
            number(text, SECOND, 2),
            number(text, MILLISECOND, 3) * 1_000_000);
  }

  private static boolean hasShape(Bytes text) {
    for (int i = 0; i < text.length(); i++) {
      byte found = text.array()[text.offset() + i];
      char wanted = SHAPE.charAt(i);
      boolean matches =
          wanted == '0'
              ? found >= '0' && found <= '9'
              : found == wanted || (wanted == 'T' && found == ' ');
      if (!matches) {
        return false;
      }
    }
    return true;
  }

  /** Hive has no year 0. */
  private static boolean isRealDay(Bytes text) {
    int year = number(text, 0, 4);
    int month = number(text, MONTH, 2);
    int day = number(text, DAY, 2);
    return year >= 1
        && month >= 1
        && month <= 12
        && day >= 1
        && day <= Month.of(month).length(Year.isLeap(year));
  }

  /** Digits beyond the end of the text count as zeros. */
  private static int number(Bytes text, int from, int digits) {
    int value = 0;
    for (int i = from; i < from + digits; i++) {
      value = value * 10 + (i < text.length() ? text.array()[text.offset() + i] - '0' : 0);
    }
    return value;
  }
}
