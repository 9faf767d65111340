package forage.jobs.group;

import forage.core.group.Mapping;
import forage.core.value.DataType;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * The cogroups that Hive's own aggregates compute exactly. Those run vectorized, in little more
 * than half the time of any aggregate from a jar.
 */
final class BuiltInAggregates {
  private static final Set<DataType> KEY_TYPES =
      Set.of(DataType.STRING, DataType.INT, DataType.BIGINT);

  private BuiltInAggregates() {}

  /** Whether the job only counts, and aggregates ints, by keys whose types are known and plain. */
  static boolean suffice(CogroupJob job) {
    return !job.hasInnerInput() && job.branches().stream().allMatch(BuiltInAggregates::suffice);
  }

  private static boolean suffice(Branch branch) {
    return !branch.keys().isEmpty()
        && branch.keys().stream().map(branch::typeOf).allMatch(KEY_TYPES::contains)
        && branch.mappings().stream()
            .allMatch(mapping -> mapping.cast().isEmpty() && isExact(branch, mapping));
  }

  private static boolean isExact(Branch branch, Mapping mapping) {
    Optional<String> column = mapping.source().column();
    return switch (mapping.function()) {
      case COUNT -> true;
      case EMPTY -> column.filter(branch.keys()::contains).isPresent();
      default -> column.map(branch::typeOf).filter(DataType.INT::equals).isPresent();
    };
  }

  /** The HiveQL for any function but EMPTY. */
  static String of(Mapping.Function function, String column) {
    String sum = "forage_int_sum(sum(%1$s), count(%1$s), min(%1$s), max(%1$s))".formatted(column);
    return switch (function) {
      case SUM -> sum;
      case AVG -> "CAST(" + sum + " AS DOUBLE) / count(" + column + ")";
      default -> function.name().toLowerCase(Locale.ROOT) + "(" + column + ")";
    };
  }
}
