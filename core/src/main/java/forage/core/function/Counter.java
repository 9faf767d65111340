package forage.core.function;

/** Counts what a function skips or merges, so that nothing goes missing unseen. */
@FunctionalInterface
public interface Counter {
  /** The engine's counter group that holds all of Forage's. */
  String GROUP = "forage";

  void add(long amount);
}
