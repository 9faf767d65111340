package forage.core.group;

import forage.core.ForageException;
import forage.core.function.Counter;
import forage.core.value.DataType;
import forage.core.value.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings a mapping's results to its type: its cast, or else the function's own. */
final class Conversion {
  private final DataType type;
  private final boolean list;
  private final @Nullable Counter badValues;

  /**
   * Checks the cast.
   *
   * @param natural the type without a cast; of a list, the elements' type
   * @param list whether results are lists, to whose elements the cast applies
   * @param badValues counts the values that become null, or is null if they are errors
   */
  Conversion(Mapping mapping, DataType natural, boolean list, @Nullable Counter badValues) {
    DataType cast = mapping.cast().orElse(natural);
    boolean namesTheList = list && cast.kind() == Kind.ARRAY && natural.kind() != Kind.ARRAY;
    this.type = namesTheList ? cast.element() : cast;
    this.list = list;
    this.badValues = badValues;
    Casts.check(natural, type);
  }

  DataType resultType() {
    return list ? DataType.array(type) : type;
  }

  @Nullable Object apply(@Nullable Object result) {
    if (!list || result == null) {
      return convert(result);
    }
    List<@Nullable Object> converted = new ArrayList<>(((List<?>) result).size());
    for (Object element : (List<?>) result) {
      converted.add(convert(element));
    }
    return converted;
  }

  private @Nullable Object convert(@Nullable Object value) {
    try {
      return value == null ? null : Casts.apply(value, type);
    } catch (ForageException e) {
      if (badValues == null) {
        throw e;
      }
      badValues.add(1);
      return null;
    }
  }
}
