package forage.core.function;

import forage.core.value.DataType;
import org.jspecify.annotations.Nullable;

/** A bound call that gives one value for each row. It is used by one thread. */
public interface ScalarFunction {
  DataType resultType();

  /**
   * Computes a plain value. Wherever the type is a string, {@code Bytes} of UTF-8 will do too.
   *
   * @param arguments the engine's objects, for the call's readers
   */
  @Nullable Object evaluate(@Nullable Object[] arguments);

  /** For a function that is too small for a class of its own. */
  static ScalarFunction of(DataType type, Body body) {
    return new ScalarFunction() {
      @Override
      public DataType resultType() {
        return type;
      }

      @Override
      public @Nullable Object evaluate(@Nullable Object[] arguments) {
        return body.evaluate(arguments);
      }
    };
  }

  /** What {@link #of} makes a function of. */
  @FunctionalInterface
  interface Body {
    @Nullable Object evaluate(@Nullable Object[] arguments);
  }
}
