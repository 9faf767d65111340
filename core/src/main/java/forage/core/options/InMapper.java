package forage.core.options;

/** The switch that Pig's macros and jobs share. */
public final class InMapper {
  public static final Option<Boolean> OPTION =
      Option.flag(
          "inMapper",
          true,
          "In Pig, aggregate inside each mapper before the shuffle. Without it every row is"
              + " shuffled, which is slower but safe after STREAM.");

  private InMapper() {}
}
