package forage.core.function;

import forage.core.value.Column;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bound call that gives any number of rows for each row. It is used by one thread. */
public interface TableFunction {
  List<Column> columns();

  /**
   * Gives the rows for one input row.
   *
   * @param arguments the engine's objects, for the call's readers
   */
  void process(@Nullable Object[] arguments, Rows out);

  /** Takes a table function's rows. */
  @FunctionalInterface
  interface Rows {
    /**
     * Takes plain values, or {@code Bytes} of UTF-8 for a string. They are used or copied at once,
     * so the array and its windows may serve for the next row.
     */
    void add(@Nullable Object[] row);
  }
}
