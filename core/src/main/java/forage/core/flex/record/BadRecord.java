package forage.core.flex.record;

/** Ends the reading of one record. It may be skipped by the million, so it has no stack trace. */
final class BadRecord extends Exception {
  private static final long serialVersionUID = 1L;

  /** The reason is a clause about the record: "it is not an object". */
  BadRecord(String reason) {
    super(reason, null, false, false);
  }

  static BadRecord tooDeep(int maxDepth) {
    return new BadRecord("it nests deeper than maxDepth=" + maxDepth);
  }

  static BadRecord tooLong(String what, long maxRecordBytes) {
    return new BadRecord(what + " longer than maxRecordBytes=" + maxRecordBytes);
  }
}
