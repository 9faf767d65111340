package forage.core.function;

/** What a function may ask of the engine that runs it. */
public interface Environment {
  /**
   * The counter of that name in the engine's group {@code forage}. Ask for it once, while binding.
   *
   * @param name what is counted, in upper case: {@code NULL_TRIPLES_SKIPPED}
   */
  Counter counter(String name);
}
