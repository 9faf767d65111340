package forage.launcher.script;

import forage.core.options.Option;
import java.util.List;

/** The parameters that every job takes besides its tables. */
public final class Resources {
  public static final Option<Long> CORE_NUM =
      Option.integer("coreNum", "", 1, 99_999, "How many reducers each step has.");

  public static final Option<Long> MEM_SIZE_PER_CORE =
      Option.integer("memSizePerCore", "", 256, 1_048_576, "Each task's memory, in MB.");

  public static final Option<Long> LIFECYCLE =
      Option.integer(
          "lifecycle", "", 1, 99_999, "The days to keep the output. Recorded, not enforced.");

  public static final Option<Boolean> CREATE_TABLES =
      Option.flag(
          "createTables",
          true,
          "A Hive script creates missing output tables. A partitioned one needs Hive 4.");

  private Resources() {}

  public static List<Option<?>> parameters() {
    return List.of(CORE_NUM, MEM_SIZE_PER_CORE, LIFECYCLE, CREATE_TABLES);
  }
}
