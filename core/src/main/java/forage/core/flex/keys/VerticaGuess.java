package forage.core.flex.keys;

import forage.core.options.ColumnList;
import forage.core.options.Option;
import forage.core.options.Options;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Vertica's classic guess at a column's type, which goes by size alone. */
public final class VerticaGuess {
  public static final int SCALAR_OID = 116;
  public static final int NESTED_OID = 199;

  public static final Option<BigDecimal> MULTIPLIER =
      Option.of(
          "multiplier",
          "a number from 1 to 1000",
          "2",
          "The guessed width is this many times the longest value.",
          VerticaGuess::parseMultiplier);

  public static final Option<Map<String, String>> DECLARED =
      Option.of(
          "declared",
          "a list, key:type, ...",
          "",
          "The table's real columns. Such a key's data_type_guess is its declared type.",
          ColumnList::parseTypeTexts);

  private static final String NESTED_TYPE = "long varbinary(";
  private static final long NARROWEST = 20;
  private static final long WIDEST_VARCHAR = 65_000;
  private static final BigDecimal WIDEST = BigDecimal.valueOf(130_000);

  private final BigDecimal multiplier;
  private final Map<String, String> declared;

  public VerticaGuess(Options options) {
    multiplier = options.get(MULTIPLIER);
    declared = options.find(DECLARED).orElse(Collections.emptyMap());
  }

  private static BigDecimal parseMultiplier(String text) {
    BigDecimal value = new BigDecimal(text);
    if (value.doubleValue() < 1 || value.doubleValue() > 1000) {
      throw new IllegalArgumentException();
    }
    return value;
  }

  /** The guess, or null for an unknown {@code typeOid}. */
  public @Nullable String of(long typeOid, long length) {
    return typeOid == SCALAR_OID || typeOid == NESTED_OID
        ? bySize(typeOid == NESTED_OID, length)
        : null;
  }

  String ofKey(String key, boolean nested, long length) {
    return declared.getOrDefault(key, bySize(nested, length));
  }

  /** Whether a guess shows that its key had a nested value. */
  static boolean showsNested(String guess) {
    return guess.startsWith(NESTED_TYPE);
  }

  private String bySize(boolean nested, long length) {
    BigDecimal wanted = multiplier.multiply(BigDecimal.valueOf(Math.max(0, length)));
    long width =
        Math.max(NARROWEST, wanted.min(WIDEST).setScale(0, RoundingMode.CEILING).longValue());
    String type = nested ? NESTED_TYPE : width > WIDEST_VARCHAR ? "long varchar(" : "varchar(";
    return type + width + ")";
  }
}
