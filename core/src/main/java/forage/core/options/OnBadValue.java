package forage.core.options;

/** What happens to a value that does not fit its type. */
public enum OnBadValue {
  ERROR,
  NULL;

  public static final String COUNTER = "BAD_VALUES_NULLED";

  public static final Option<OnBadValue> OPTION =
      Option.choice(
          "onBadValue",
          ERROR,
          "A value that does not fit its type stops the job, or is null and counted.");
}
