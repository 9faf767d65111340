package forage.core.sparse;

/** The names under which the sparse functions count what they leave out or merge. */
final class SparseCounters {
  static final String NULL_TRIPLES = "NULL_TRIPLES_SKIPPED";
  static final String UNKNOWN_KEYS = "UNKNOWN_KEYS_SKIPPED";
  static final String DUPLICATES = "DUPLICATES_MERGED";

  /** Pairs that {@code kv_to_table} was given no column for. */
  static final String PAIRS_WITHOUT_COLUMN = "PAIRS_WITHOUT_COLUMN";

  private SparseCounters() {}
}
