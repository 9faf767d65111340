package forage.core.script;

import forage.core.function.Call;
import forage.core.function.Counter;
import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.function.Signature;
import forage.core.value.DataType;
import forage.core.value.ValueReader;

/** {@code forage_count_unless}: a condition that counts the rows which it turns away. */
public final class CountUnlessFunction {
  public static final Definition<ScalarFunction> DEFINITION =
      Definition.scalar(
          Signature.of(
                  "forage_count_unless",
                  "internal.CountUnless",
                  "Counts the rows that a filter leaves out.")
              .argument("condition", "a boolean", DataType.BOOLEAN::equals)
              .constant("counter", "the counter's name")
              .returns("Whether the condition is true. If it is not, the row is counted."),
          CountUnlessFunction::bind);

  private CountUnlessFunction() {}

  private static ScalarFunction bind(Call call) {
    ValueReader conditions = call.argument(0);
    Counter counter = call.environment().counter(call.constant(0));
    return ScalarFunction.of(
        DataType.BOOLEAN,
        arguments -> {
          boolean holds = Boolean.TRUE.equals(conditions.plainOrNull(arguments[0]));
          counter.add(holds ? 0 : 1);
          return holds;
        });
  }
}
