package forage.core.group;

import forage.core.ForageException;
import forage.core.function.Call;
import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.function.Signature;
import forage.core.value.DataType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code forage_int_sum}: vouches for an engine's own sum, which would overflow in silence. */
public final class IntSumFunction {
  private static final String WANTS = "an integer, as the script's --schema says of the column";

  public static final Definition<ScalarFunction> DEFINITION =
      Definition.scalar(
          Signature.of(
                  "forage_int_sum", "internal.IntSum", "Checks that a sum of integers is exact.")
              .argument("sum", WANTS, IntSumFunction::isInteger)
              .argument("count", WANTS, IntSumFunction::isInteger)
              .argument("least", WANTS, IntSumFunction::isInteger)
              .argument("greatest", WANTS, IntSumFunction::isInteger)
              .returns("The sum. It is an error if that many such terms could overflow a bigint."),
          IntSumFunction::bind);

  private IntSumFunction() {}

  private static boolean isInteger(DataType type) {
    return type.kind().isInteger();
  }

  private static ScalarFunction bind(Call call) {
    return ScalarFunction.of(
        DataType.BIGINT,
        arguments -> {
          if (call.argument(0).isNull(arguments[0])) {
            return null;
          }
          long count = number(call, arguments, 1);
          if (number(call, arguments, 2) < Long.MIN_VALUE / count
              || number(call, arguments, 3) > Long.MAX_VALUE / count) {
            throw new ForageException(
                "a sum may have overflowed. Print the script again, with bigint for int in --schema.");
          }
          return number(call, arguments, 0);
        });
  }

  private static long number(Call call, @Nullable Object[] arguments, int index) {
    return call.argument(index).asLong(Objects.requireNonNull(arguments[index]));
  }
}
