package forage.core.flex.keys;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.options.ColumnSpec;
import forage.core.types.TypeGuess;
import forage.core.value.DataType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One row for each key, ordered by frequency descending and then by the key's bytes. */
public final class KeysTable {
  public static final KeysTable EMPTY = new KeysTable(Collections.emptyList());

  private final List<KeyRow> rows;
  private final Map<String, KeyRow> byKey = new HashMap<>();

  /** Takes one row for each key, in any order. */
  public KeysTable(Collection<KeyRow> unordered) {
    List<KeyRow> ordered = new ArrayList<>(unordered);
    ordered.sort(
        Comparator.comparingLong((KeyRow row) -> -row.counts().frequency())
            .thenComparing(KeyRow.BY_KEY));
    rows = Collections.unmodifiableList(ordered);
    for (KeyRow row : rows) {
      if (byKey.put(row.key(), row) != null) {
        throw new ForageException(
            "key "
                + quote(row.key())
                + " has two rows in one keys table. Choose one partition or group, or combine the"
                + " tables with flex_merge.");
      }
    }
  }

  /**
   * Gives each row its column name. A key of the previous table keeps its own, and no other key
   * takes that name even if the key is gone. The others keep the name they have if it is free.
   */
  static KeysTable naming(List<KeyRow> unnamed, KeysTable previous) {
    List<KeyRow> named = new ArrayList<>();
    List<KeyRow> fresh = new ArrayList<>();
    for (KeyRow row : unnamed) {
      KeyRow before = previous.find(row.key());
      if (before == null) {
        fresh.add(row);
      } else {
        named.add(row.named(before.columnName()));
      }
    }
    fresh.sort(KeyRow.BY_KEY);
    List<String> names =
        ColumnNames.distinct(
            fresh.stream().map(KeyRow::columnName).collect(Collectors.toList()),
            previous.rows.stream().map(KeyRow::columnName).collect(Collectors.toList()),
            ColumnNames::lowerCase);
    for (int i = 0; i < fresh.size(); i++) {
      named.add(fresh.get(i).named(names.get(i)));
    }
    return new KeysTable(named);
  }

  public List<KeyRow> rows() {
    return rows;
  }

  @Nullable KeyRow find(String key) {
    return byKey.get(key);
  }

  /** The most frequent keys, as columns for {@code flex_tuple}. */
  public List<ColumnSpec> columns(long top) {
    return rows.stream()
        .limit(top)
        .map(
            row ->
                new ColumnSpec(
                    row.key(),
                    row.type(),
                    row.columnName().equals(row.key()) ? null : row.columnName()))
        .collect(Collectors.toList());
  }

  /** The table of this one's records and the newer one's together. This one's names stay. */
  public KeysTable merge(KeysTable newer, VerticaGuess guess) {
    Map<String, KeyRow> merged = new HashMap<>(byKey);
    for (KeyRow row : newer.rows) {
      merged.merge(row.key(), row, (old, added) -> merge(old, added, guess));
    }
    return naming(new ArrayList<>(merged.values()), this);
  }

  private static KeyRow merge(KeyRow old, KeyRow added, VerticaGuess guess) {
    KeyTally counts = old.counts().plus(added.counts());
    boolean nested =
        VerticaGuess.showsNested(old.guess()) || VerticaGuess.showsNested(added.guess());
    return new KeyRow(
        old.key(),
        counts,
        guess.ofKey(old.key(), nested, counts.maxLength()),
        widen(old, added),
        old.columnName());
  }

  private static DataType widen(KeyRow old, KeyRow added) {
    if (added.hasOnlyNulls()) {
      return old.type();
    } else if (old.fits(added.type()) && (old.hasOnlyNulls() || old.hasOnlyEmptyArrays())) {
      return added.type();
    } else if (added.fits(old.type())) {
      return old.type();
    }
    return old.fits(added.type())
        ? added.type()
        : added.addValuesTo(old.addValuesTo(new TypeGuess())).type();
  }
}
