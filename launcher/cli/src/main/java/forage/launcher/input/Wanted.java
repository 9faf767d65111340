package forage.launcher.input;

import forage.core.options.OnBadValue;
import forage.core.value.DataType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The columns that a job needs from a table, and what for. Immutable. A type that the file or
 * {@code schema} declares is kept, except by {@link #typed}.
 */
public final class Wanted {
  /** How a column gets its type. Of two roles for one column, the later constant wins. */
  enum Role {
    ANY,
    KEY,
    NUMBER,
    LONG_OR_DOUBLE,
    TYPED
  }

  record Wish(String name, Role role, Optional<DataType> type) {}

  private final boolean all;
  private final List<Wish> wishes;
  private final OnBadValue onBadValue;

  private Wanted(boolean all, List<Wish> wishes, OnBadValue onBadValue) {
    this.all = all;
    this.wishes = wishes;
    this.onBadValue = onBadValue;
  }

  /** Only the columns named from here on, in that order. */
  public static Wanted none() {
    return new Wanted(false, List.of(), OnBadValue.ERROR);
  }

  /** Every column, in the file's order. */
  public static Wanted all() {
    return new Wanted(true, List.of(), OnBadValue.ERROR);
  }

  /** Columns of whichever type fits all their cells. */
  public Wanted columns(String... names) {
    return plus(Role.ANY, Optional.empty(), names);
  }

  /** Columns that identify rows: bigint if every cell is a canonical integer, else string. */
  public Wanted keys(String... names) {
    return plus(Role.KEY, Optional.empty(), names);
  }

  /** Columns in which a cell that is no number is a bad value. They may come out as decimals. */
  public Wanted numbers(String... names) {
    return plus(Role.NUMBER, Optional.empty(), names);
  }

  /** As {@link #numbers}, but bigint if all are integers, and else double. */
  public Wanted longsOrDoubles(String... names) {
    return plus(Role.LONG_OR_DOUBLE, Optional.empty(), names);
  }

  /** Columns that are read as this type, whatever they hold or declare. */
  public Wanted typed(DataType type, String... names) {
    return plus(Role.TYPED, Optional.of(type), names);
  }

  /** What becomes of a cell that does not fit its column. By default it is an error. */
  public Wanted onBadValue(OnBadValue policy) {
    return new Wanted(all, wishes, policy);
  }

  private Wanted plus(Role role, Optional<DataType> type, String... names) {
    Stream<Wish> more = Stream.of(names).map(name -> new Wish(name, role, type));
    return new Wanted(all, Stream.concat(wishes.stream(), more).toList(), onBadValue);
  }

  boolean isAll() {
    return all;
  }

  List<Wish> wishes() {
    return wishes;
  }

  boolean nullsBadValues() {
    return onBadValue != OnBadValue.ERROR;
  }
}
