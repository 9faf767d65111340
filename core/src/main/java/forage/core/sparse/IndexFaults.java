package forage.core.sparse;

import static forage.core.ForageException.quote;

import forage.core.ForageException;

/** What can be wrong with an index. */
final class IndexFaults {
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
    return new ForageException("the index is empty. To start a new index, give none.");
  }

  static ForageException incompleteRow() {
    return new ForageException("the index has a row that lacks its key or its id.");
  }

  static ForageException keyWithTwoIds(String key, long first, long second) {
    return new ForageException(
        String.format(
            "the index has key %s twice, with ids %s and %s.",
            quote(key), Math.min(first, second), Math.max(first, second)));
  }

  static ForageException idWithTwoKeys(long id, String first, String second) {
    return new ForageException(
        String.format("the index gives id %s to both %s and %s.", id, quote(first), quote(second)));
  }
}
