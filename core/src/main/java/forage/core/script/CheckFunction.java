package forage.core.script;

import forage.core.ForageException;
import forage.core.function.Call;
import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.function.Signature;
import forage.core.value.DataType;
import forage.core.value.ValueReader;

/** {@code forage_check}: an assertion that says what is wrong, which Hive's own cannot. */
public final class CheckFunction {
  public static final Definition<ScalarFunction> DEFINITION =
      Definition.scalar(
          Signature.of("forage_check", "internal.Check", "Stops a script unless a condition holds.")
              .argument("condition", "a boolean", DataType.BOOLEAN::equals)
              .argument("message", "a string", DataType.STRING::equals)
              .returns("True. If the condition is false or null, the message is the error."),
          CheckFunction::bind);

  private CheckFunction() {}

  private static ScalarFunction bind(Call call) {
    ValueReader conditions = call.argument(0);
    ValueReader messages = call.argument(1);
    return ScalarFunction.of(
        DataType.BOOLEAN,
        arguments -> {
          if (!Boolean.TRUE.equals(conditions.plainOrNull(arguments[0]))) {
            throw new ForageException(
                ForageException.printable(String.valueOf(messages.plainOrNull(arguments[1]))));
          }
          return true;
        });
  }
}
