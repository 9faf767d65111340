package forage.core.function;

import forage.core.state.MergeableState;
import forage.core.value.DataType;
import org.jspecify.annotations.Nullable;

/**
 * A bound call that gives one value for each group. It is used by one thread, for many states at a
 * time. The engine decides where rows are added and how often states merge.
 *
 * @param <S> a group's partial result
 */
public interface Aggregation<S extends MergeableState> {
  DataType resultType();

  S newState();

  /**
   * Adds one row to a group.
   *
   * @param arguments the engine's objects, for the call's readers
   */
  void add(S state, @Nullable Object[] arguments);

  /**
   * Computes a plain value, or {@code Bytes} of UTF-8 for a string. The state stays usable: a
   * window function goes on adding rows to it.
   */
  @Nullable Object result(S state);
}
