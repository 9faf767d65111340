package forage.core.value;

import org.jspecify.annotations.Nullable;

/** A named, typed place in a table or a struct. */
public final class Column {
  private final String name;
  private final DataType type;

  public Column(String name, DataType type) {
    this.name = name;
    this.type = type;
  }

  public String name() {
    return name;
  }

  public DataType type() {
    return type;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Column
        && name.equals(((Column) other).name)
        && type.equals(((Column) other).type);
  }

  @Override
  public int hashCode() {
    return 31 * name.hashCode() + type.hashCode();
  }

  @Override
  public String toString() {
    return name + ":" + type;
  }
}
