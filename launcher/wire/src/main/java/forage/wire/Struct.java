package forage.wire;

import java.util.AbstractList;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A list that stands for a struct or a tuple. Any other list stands for an array or a bag. */
public final class Struct extends AbstractList<@Nullable Object> implements RandomAccess {
  private final @Nullable Object[] fields;

  /** Keeps the array, without a copy. */
  public Struct(@Nullable Object[] fields) {
    this.fields = fields;
  }

  @Override
  public @Nullable Object get(int index) {
    return fields[index];
  }

  @Override
  public int size() {
    return fields.length;
  }
}
