package forage.acceptance.group;

import static forage.acceptance.harness.TestRows.row;
import static forage.launcher.engine.EngineKind.HIVE;
import static forage.launcher.engine.EngineKind.PIG;
import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsLast;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.QueryResult;
import forage.acceptance.harness.TestEngine;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;

/** Seeded inputs with nulls and skew, against Pig's own COGROUP and built-in functions. */
class CogroupRandomIT {
  private static final String A = "k:string, part:int, n:int, x:double, s:string";
  private static final String B = "k:string, part:bigint, m:bigint";

  private static final List<List<@Nullable Object>> A_ROWS =
      rows(1, r -> row(key(r), r.nextInt(3), r.nextInt(), anyScale(r), "s" + r.nextInt(50)));
  private static final List<List<@Nullable Object>> B_ROWS =
      rows(2, r -> row(key(r), (long) r.nextInt(3), r.nextLong() >> 24));

  private static final String BY = "a.k,a.part,b.k,b.part";
  private static final List<String> MAPPINGS =
      List.of(
          "k=EMPTY(a.k)",
          "part=EMPTY(b.part)",
          "a_rows=COUNT(a.*)",
          "ns=COUNT(a.n)",
          "total=SUM(a.n)",
          "mean=AVG(a.n)",
          "least=MIN(a.x)",
          "most=MAX(a.s)",
          "b_mean=AVG(b.m)",
          "texts=EMPTY(a.s)",
          "x_total=SUM(a.x)",
          "x_mean=AVG(a.x)");
  private static final String SCALARS =
      "k:string, part:bigint, a_rows:bigint, ns:bigint, total:bigint, mean:double, least:double,"
          + " most:string, b_mean:double, texts:array<string>";

  private static List<List<@Nullable Object>> expected = List.of();

  /** A third of the rows have one key, and most keys are rare. */
  private static String key(Random random) {
    return "k" + (random.nextInt(3) == 0 ? 0 : (int) Math.pow(400, random.nextDouble()));
  }

  private static double anyScale(Random random) {
    return Math.scalb(random.nextGaussian(), random.nextInt(120) - 60);
  }

  /** A tenth of all cells are null, keys included. */
  private static List<List<@Nullable Object>> rows(
      long seed, Function<Random, List<@Nullable Object>> maker) {
    Random random = new Random(seed);
    List<List<@Nullable Object>> rows =
        Stream.generate(() -> maker.apply(random)).limit(4000).toList();
    rows.forEach(row -> row.replaceAll(cell -> random.nextInt(10) == 0 ? null : cell));
    return rows;
  }

  @BeforeAll
  static void askPig() {
    TestEngine pig = TestEngine.of(PIG);
    pig.table("a", A, A_ROWS);
    pig.table("b", B, B_ROWS);
    QueryResult builtIn =
        pig.query(
            """
            out = FOREACH (COGROUP a BY (k, part), b BY (k, part)) GENERATE FLATTEN(group),
                COUNT_STAR(a), COUNT(a.n), SUM(a.n), AVG(a.n), MIN(a.x), MAX(a.s), AVG(b.m),
                a.s, a.x;
            """);
    expected =
        builtIn.rows(SCALARS + ", xs:array<double>").stream().map(CogroupRandomIT::finish).toList();
    assertThat(expected).hasSizeGreaterThan(500);
  }

  /** Pig's bags have no order and its sums of doubles round, so those two are done here. */
  private static List<@Nullable Object> finish(List<@Nullable Object> builtIn) {
    List<@Nullable Object> row = new ArrayList<>(builtIn.subList(0, 9));
    List<?> texts = (List<?>) Objects.requireNonNull(builtIn.get(9));
    row.add(texts.stream().map(String.class::cast).sorted(nullsLast(naturalOrder())).toList());
    List<BigDecimal> xs =
        ((List<?>) Objects.requireNonNull(builtIn.get(10)))
            .stream().filter(Objects::nonNull).map(x -> new BigDecimal((Double) x)).toList();
    double sum = xs.stream().reduce(BigDecimal.ZERO, BigDecimal::add).doubleValue();
    row.addAll(xs.isEmpty() ? row(null, null) : row(sum, sum / xs.size()));
    return row;
  }

  private static PrintedJob job(TestEngine engine) {
    return new PrintedJob(engine)
        .input("a", A, A_ROWS, 3)
        .input("b", B, B_ROWS, 2)
        .flags("--by", BY, "--select")
        .flags(MAPPINGS.toArray(String[]::new));
  }

  private static void assertAgrees(QueryResult result, String how) {
    assertThat(sorted(result.rows(SCALARS + ", x_total:double, x_mean:double")))
        .as(how)
        .isEqualTo(sorted(expected));
  }

  private static List<List<@Nullable Object>> sorted(List<List<@Nullable Object>> rows) {
    return rows.stream().sorted(comparing(row -> new ArrayList<>(row).toString())).toList();
  }

  @EngineTest(PIG)
  void pigsJobAgreesHoweverOftenItsMappersFlush(TestEngine engine) {
    PrintedJob job = job(engine);

    assertAgrees(job.run(""), "once");
    assertAgrees(job.run("SET forage.buffer.bytes 20000;", "--core-num=3"), "often");
    assertAgrees(job.run("", "--in-mapper=false"), "never");
  }

  @EngineTest(PIG)
  void pigsFunctionAgreesOnWholeBagsAndInBatches(TestEngine engine) {
    engine.table("a", A, A_ROWS, 3);
    engine.table("b", B, B_ROWS, 2);
    String script =
        """
        DEFINE Agg forage.pig.CoGroupAgg('by=%s', '%s');
        out = FOREACH (COGROUP a BY (k, part), b BY (k, part)) GENERATE FLATTEN(Agg(group, a, b));
        """
            .formatted(BY, String.join("', '", MAPPINGS));

    for (String setting :
        List.of("SET opt.accumulator false;", "SET pig.accumulative.batchsize 7;")) {
      assertAgrees(engine.query(setting + "\n" + script), setting);
    }
  }

  @EngineTest(HIVE)
  void hivesJobAgreesInEveryModeOfAggregation(TestEngine engine) {
    PrintedJob job = job(engine);

    for (List<String> mode :
        List.of(
            // PARTIAL1 in the mappers, then FINAL.
            List.of("hive.map.aggr=true"),
            // The same, with a hash table that is flushed again and again.
            List.of("hive.map.aggr.hash.percentmemory=0.00002", "mapreduce.job.reduces=3"),
            // COMPLETE.
            List.of("hive.map.aggr=false"),
            // PARTIAL1, PARTIAL2 and FINAL.
            List.of("hive.groupby.skewindata=true"),
            // PARTIAL1 in the reducers, then FINAL.
            List.of("hive.groupby.skewindata=true", "hive.map.aggr=false"))) {
      String settings = mode.stream().collect(joining("; SET ", "SET ", ";"));
      assertAgrees(job.run(settings), settings);
    }
  }
}
