package forage.core.options;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import forage.core.value.DataType;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One item of a {@link ColumnList}: {@code key[:type][ AS name]}. */
public final class ColumnSpec {
  private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9_.-]+");

  private final String key;
  private final @Nullable DataType type;
  private final @Nullable String alias;

  public ColumnSpec(String key, @Nullable DataType type, @Nullable String alias) {
    this.key = key;
    this.type = type;
    this.alias = alias;
  }

  /** Where the value comes from: a record's key, or a column of a file. */
  public String key() {
    return key;
  }

  public Optional<DataType> type() {
    return Optional.ofNullable(type);
  }

  /** The name after {@code AS}. */
  public Optional<String> alias() {
    return Optional.ofNullable(alias);
  }

  /** The name after {@code AS}, or else the key. */
  public String name() {
    return alias == null ? key : alias;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof ColumnSpec)) {
      return false;
    }
    ColumnSpec that = (ColumnSpec) other;
    return key.equals(that.key)
        && Objects.equals(type, that.type)
        && Objects.equals(alias, that.alias);
  }

  @Override
  public int hashCode() {
    return Objects.hash(key, type, alias);
  }

  /** The text that {@link ColumnList#parse} reads back as this item. */
  @Override
  public String toString() {
    return spell(key)
        + (type == null ? "" : ":" + type)
        + (alias == null ? "" : " AS " + spell(alias));
  }

  private static String spell(String word) {
    return PLAIN.matcher(word).matches()
        ? word
        : '"' + new String(JsonStringEncoder.getInstance().quoteAsString(word)) + '"';
  }
}
