package forage.core.function;

import forage.core.ForageException;
import forage.core.value.ValueReader;
import java.util.List;
import java.util.function.Function;

/**
 * A function, whole: its signature, and how a checked call becomes running code.
 *
 * <p>A call is bound while the query is planned, to find faults and the result type, and again in
 * each task. Binding must therefore be cheap and count nothing; load data on first use.
 *
 * @param <F> {@link ScalarFunction}, {@link TableFunction}, {@link Aggregation}, or a {@linkplain
 *     #stage stage}
 */
public final class Definition<F> {
  /** How an engine drives a function. */
  public enum Shape {
    SCALAR,
    TABLE,
    AGGREGATE
  }

  private final Shape shape;
  private final Signature signature;
  private final Function<Call, F> binder;

  private Definition(Shape shape, Signature signature, Function<Call, F> binder) {
    this.shape = shape;
    this.signature = signature;
    this.binder = binder;
  }

  public static Definition<ScalarFunction> scalar(
      Signature signature, Function<Call, ScalarFunction> binder) {
    return new Definition<>(Shape.SCALAR, signature, binder);
  }

  public static Definition<TableFunction> table(
      Signature signature, Function<Call, TableFunction> binder) {
    return new Definition<>(Shape.TABLE, signature, binder);
  }

  public static Definition<Aggregation<?>> aggregate(
      Signature signature, Function<Call, Aggregation<?>> binder) {
    return new Definition<>(Shape.AGGREGATE, signature, binder);
  }

  /** A part of a job that an engine's adapter drives by methods of its own. */
  public static <F> Definition<F> stage(Signature signature, Function<Call, F> binder) {
    return new Definition<>(Shape.TABLE, signature, binder);
  }

  public Shape shape() {
    return shape;
  }

  public Signature signature() {
    return signature;
  }

  /**
   * Checks a call and prepares it to run. An error names this function.
   *
   * @param strings the constants, then the options
   */
  public F bind(List<ValueReader> arguments, List<String> strings, Environment environment) {
    try {
      return binder.apply(new Call(signature, arguments, strings, environment));
    } catch (ForageException e) {
      throw named(e);
    }
  }

  /** Puts this function's name in front of a fault. */
  public ForageException named(ForageException fault) {
    return fault.at(signature.name());
  }
}
