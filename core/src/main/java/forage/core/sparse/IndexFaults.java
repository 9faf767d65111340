package forage.core.sparse;

import static forage.core.ForageException.quote;

import forage.core.ForageException;

/** What can be wrong with an index. The formats are shared with the checks in Hive's scripts. */
public final class IndexFaults {
  public static final String EMPTY = "the index is empty. To start a new index, give none.";
  public static final String INCOMPLETE_ROW = "the index has a row that lacks its key or its id.";

  /** A format of the quoted key and two of its ids. */
  public static final String KEY_WITH_TWO_IDS = "the index has key %s twice, with ids %s and %s.";

  /** A format of the id and two of its keys, quoted. */
  public static final String ID_WITH_TWO_KEYS = "the index gives id %s to both %s and %s.";

  private IndexFaults() {}

  static ForageException unknownKey(String key, String index) {
    return new ForageException(
        "key "
            + quote(key)
            + " is not in "
            + index
            + ". Set onUnknownKey=skip to leave such keys out.");
  }

  static ForageException empty() {
    return new ForageException(EMPTY);
  }

  static ForageException incompleteRow() {
    return new ForageException(INCOMPLETE_ROW);
  }

  static ForageException keyWithTwoIds(String key, long first, long second) {
    return new ForageException(
        String.format(
            KEY_WITH_TWO_IDS, quote(key), Math.min(first, second), Math.max(first, second)));
  }

  static ForageException idWithTwoKeys(long id, String first, String second) {
    return new ForageException(String.format(ID_WITH_TWO_KEYS, id, quote(first), quote(second)));
  }
}
