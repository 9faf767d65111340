package forage.core.sparse;

import static forage.core.ForageException.quote;

import forage.core.ForageException;

/** The ways in which a given index can be broken, worded alike wherever they are found. */
final class IndexFaults {
  private IndexFaults() {}

  static ForageException empty() {
    return new ForageException("the index is empty. To start a new index, give none.");
  }

  static ForageException incompleteRow() {
    return new ForageException("the index has a row that lacks its key or its id.");
  }

  static ForageException keyWithTwoIds(String key, long first, long second) {
    return new ForageException(
        "the index has key "
            + quote(key)
            + " twice, with ids "
            + Math.min(first, second)
            + " and "
            + Math.max(first, second)
            + ".");
  }

  static ForageException idWithTwoKeys(long id, String first, String second) {
    return new ForageException(
        "the index gives id " + id + " to both " + quote(first) + " and " + quote(second) + ".");
  }
}
