package forage.core.options;

/** What happens to a malformed record. */
public enum OnBadRecord {
  ERROR,
  SKIP;

  public static final String COUNTER = "BAD_RECORDS_SKIPPED";

  public static final Option<OnBadRecord> OPTION =
      Option.choice(
          "onBadRecord", ERROR, "A malformed record stops the job, or is skipped and counted.");
}
