package forage.jobs.script;

/**
 * Text on its way into a literal.
 *
 * @param text the text itself, or, if {@code open}, script text that holds variables
 */
public record Value(String text, boolean open) {
  public static Value of(String text) {
    return new Value(text, false);
  }

  /** Puts a constant in front. It must be text that needs no escape, such as {@code index=}. */
  public Value prefixed(String constant) {
    return new Value(constant + text, open);
  }

  /** Puts a constant behind. It must need no escape, and must not continue a variable's name. */
  public Value suffixed(String constant) {
    return new Value(text + constant, open);
  }
}
