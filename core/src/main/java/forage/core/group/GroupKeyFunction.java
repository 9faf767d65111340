package forage.core.group;

import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.function.Signature;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code forage_group_key}: what to group by, since both engines can part -0.0 from 0.0. */
public final class GroupKeyFunction {
  public static final Definition<ScalarFunction> DEFINITION =
      Definition.scalar(
          Signature.of("forage_group_key", "internal.GroupKey", "Gives equal keys one form.")
              .argument("key", "of any type", type -> true)
              .returns("The key, with 0.0 in place of -0.0. NaN stays."),
          call ->
              ScalarFunction.of(
                  call.argument(0).type(),
                  arguments -> withoutNegativeZero(call.argument(0).plainOrNull(arguments[0]))));

  private GroupKeyFunction() {}

  /** A plain value with 0.0 for each -0.0, in the parts of a struct or an array too. */
  public static @Nullable Object withoutNegativeZero(@Nullable Object key) {
    if (key instanceof Double) {
      return (Double) key + 0.0;
    } else if (key instanceof Float) {
      return (Float) key + 0.0f;
    } else if (key instanceof List) {
      List<@Nullable Object> parts = new ArrayList<>();
      ((List<?>) key).forEach(part -> parts.add(withoutNegativeZero(part)));
      return parts;
    }
    return key;
  }
}
