package forage.core.sparse;

/** The names under which the sparse functions count what they leave out or merge. */
final class SparseCounters {
  static final String NULL_TRIPLES = "NULL_TRIPLES_SKIPPED";
  static final String UNKNOWN_KEYS = "UNKNOWN_KEYS_SKIPPED";
  static final String DUPLICATES = "DUPLICATES_MERGED";

  private SparseCounters() {}
}
