package forage.core.group;

import forage.core.state.MergeableState;
import org.jspecify.annotations.Nullable;

/** What one mapping keeps of one group's values. */
interface Partial extends MergeableState {
  /** Takes one of the engine's objects, which is not null. */
  void add(Object value);

  default void addNull() {}

  /** A plain value, before its cast. */
  @Nullable Object result();
}
