package forage.core.join;

import static org.assertj.core.api.Assertions.assertThat;

import forage.core.function.TableFunction;
import forage.core.function.TestEnvironment;
import forage.core.value.Column;
import forage.core.value.DataType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class JoinPropertyTest {
  private static final List<String> PARTS = Arrays.asList("a", "ab", "b", "bc", "c", "é", "", null);
  private static final DataType KEY =
      DataType.struct(new Column("s", DataType.STRING), new Column("n", DataType.BIGINT));

  static LongStream seeds() {
    return LongStream.range(0, 120);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void agreesWithANestedLoop(long seed, @TempDir Path folder) throws IOException {
    Random random = new Random(seed);
    boolean inner = random.nextBoolean();
    boolean matchNulls = random.nextBoolean();
    boolean distinct = random.nextBoolean();
    List<List<@Nullable Object>> external = new ArrayList<>();
    for (int part = 0; part < 3; part++) {
      List<List<@Nullable Object>> rows =
          Stream.generate(() -> randomRow(random)).limit(1 + random.nextInt(150)).toList();
      Files.write(
          folder.resolve("part-" + part + ".jsonl"),
          rows.stream().map(JoinPropertyTest::json).toList());
      external.addAll(rows);
    }
    TableFunction join =
        new TestEnvironment()
            .bind(
                JoinFunctions.JOIN_EXTERNAL,
                List.of(KEY),
                folder.toString(),
                "onExt=s,n",
                "columnsExt=v:double",
                "how=" + (inner ? "inner" : "left"),
                "matchNulls=" + matchNulls,
                "dropDuplicatesExt=" + distinct,
                "cache=" + (random.nextBoolean() ? "disk" : "host"));

    for (int i = 0; i < 50; i++) {
      List<@Nullable Object> key = randomRow(random).subList(0, 2);
      List<@Nullable Object> expected = new ArrayList<>();
      for (List<@Nullable Object> row : distinct ? new LinkedHashSet<>(external) : external) {
        if (row.subList(0, 2).equals(key) && (matchNulls || !key.contains(null))) {
          expected.add(row.get(2));
        }
      }
      if (expected.isEmpty() && !inner) {
        expected.add(null);
      }
      List<@Nullable Object> found = new ArrayList<>();
      join.process(new Object[] {key}, row -> found.add(row[0]));
      assertThat(found).as("%s", key).isEqualTo(expected);
    }
  }

  /** The large numbers are one double, and must still be different keys. */
  private static List<@Nullable Object> randomRow(Random random) {
    Long number =
        random.nextInt(6) == 0 ? null : (random.nextBoolean() ? 1L << 60 : -1L) + random.nextInt(3);
    return Arrays.asList(PARTS.get(random.nextInt(PARTS.size())), number, random.nextInt(4) / 2.0);
  }

  private static String json(List<@Nullable Object> row) {
    return "{\"s\":%s,\"n\":%s,\"v\":%s}"
        .formatted(row.get(0) == null ? null : "\"" + row.get(0) + "\"", row.get(1), row.get(2));
  }
}
