package forage.acceptance.engine;

import static forage.acceptance.harness.TestRows.row;
import static forage.launcher.engine.EngineKind.HIVE;
import static forage.launcher.engine.EngineKind.PIG;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.PartFiles;
import forage.acceptance.harness.TestEngine;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Keys that are equal but spelled apart make one group, however many reducers there are. */
class EqualKeysIT {
  private static final String MACROS = "IMPORT 'forage/sparse.pig';\nIMPORT 'forage/flex.pig';\n";

  /** For each type: three equal spellings, and the one that comes out. */
  private static final Map<String, List<String>> SPELLINGS =
      Map.of(
          "bigdecimal", List.of("1.0", "1.00", "1.0", "1.0"),
          "double", List.of("-0.0", "0.0", "-0.0", "0.0"),
          "float", List.of("-0.0", "0.0", "-0.0", "0.0"));

  @EngineTest(PIG)
  void pigsMacrosGiveOneRow(TestEngine engine) {
    SPELLINGS.forEach(
        (type, forms) -> {
          for (int i = 0; i < 3; i++) {
            engine.file(type + "/part-" + i, forms.get(i) + "\ta\t1\t{\"x\":1}\n");
          }
          for (int reducers : List.of(1, 7)) {
            Path out = engine.path(type + reducers);
            engine.run(
                MACROS
                    + """
                    SET default_parallel %d;
                    SET pig.noSplitCombination true;
                    t = LOAD '%s' AS (id:%s, k:chararray, v:long, json:chararray);
                    kv = triple_to_kv(t, id, k, v, '');
                    ids = key_index_with(t, k, id, v, 'minFrequency=3');
                    keys = flex_keys_by(t, id, json, '');
                    counts = FOREACH keys GENERATE group_key, key_name, frequency;
                    numbered = FOREACH ids GENERATE (double) key, key_id;
                    STORE kv INTO '%4$s/kv';
                    STORE numbered INTO '%4$s/ids';
                    STORE counts INTO '%4$s/keys';
                    """
                        .formatted(reducers, engine.path(type), type, out));
            String id = forms.get(3);
            assertThat(PartFiles.lines(out.resolve("kv"))).containsExactly(id + "\ta:3");
            assertThat(PartFiles.lines(out.resolve("ids"))).containsExactly(id + "\t1");
            assertThat(PartFiles.lines(out.resolve("keys"))).containsExactly(id + "\tx\t3");
          }
        });
  }

  @EngineTest(PIG)
  void anIdKeepsItsScaleItsZoneAndNan(TestEngine engine) {
    engine.file("in/part-0", "10.50\tNaN\t2024-01-01T11:00:00+01:00\n");
    engine.file("in/part-1", "10.50\tNaN\t2024-01-01T12:00:00+02:00\n");
    engine.run(
        MACROS
            + """
            SET default_parallel 7;
            SET pig.noSplitCombination true;
            loaded = LOAD '%s' AS (d:bigdecimal, x:double, at:chararray);
            t = FOREACH loaded GENERATE d, x, ToDate(at) AS at, TOTUPLE(d, x) AS pair, 'a' AS k, 1 AS v;
            by_d = triple_to_kv(t, d, k, v, '');
            by_x = triple_to_kv(t, x, k, v, '');
            by_at = triple_to_kv(t, at, k, v, '');
            by_pair = triple_to_kv(t, pair, k, v, '');
            STORE by_d INTO '%2$s/d';
            STORE by_x INTO '%2$s/x';
            STORE by_at INTO '%2$s/at';
            STORE by_pair INTO '%2$s/pair';
            """
                .formatted(engine.path("in"), engine.path("out")));
    assertThat(Stream.of("d", "x", "at", "pair").map(n -> PartFiles.lines(engine.path("out/" + n))))
        .containsExactly(
            List.of("10.50\ta:2"),
            List.of("NaN\ta:2"),
            List.of("2024-01-01T11:00:00.000+01:00\ta:2"),
            List.of("(10.50,NaN)\ta:2"));
  }

  @EngineTest(PIG)
  void pigsCogroupJobNeedsNoTypesToMeetEqualKeys(TestEngine engine) {
    String schema = "d:bigdecimal, x:double";
    Path left = engine.file("a", "1.00\t-0.0\n1.0\t0.0\n");
    Path right = engine.file("b", "1.000\t-0.0\n");
    for (int reducers : List.of(1, 7)) {
      Path out = engine.path("out" + reducers);
      String strings =
          "'by=a.d,a.x,b.d,b.x', 'd=EMPTY(a.d)', 'x=EMPTY(a.x)', 'm=COUNT(a.*)', 'n=COUNT(b.*)'";
      engine.run(
          """
          DEFINE PackA forage.pig.internal.CoGroupPack('a', %1$s);
          DEFINE PackB forage.pig.internal.CoGroupPack('b', %1$s);
          DEFINE Merge forage.pig.internal.CoGroupMerge(%1$s);
          a_rows = LOAD '%3$s' AS (%2$s);
          b_rows = LOAD '%4$s' AS (%2$s);
          a = FOREACH a_rows GENERATE FLATTEN(PackA(d, TOTUPLE(d, x), TOTUPLE(d, x))) AS (key, state, types);
          b = FOREACH b_rows GENERATE FLATTEN(PackB(d, TOTUPLE(d, x), TOTUPLE(d, x))) AS (key, state, types);
          groups = COGROUP a BY (key.$0, key.$1), b BY (key.$0, key.$1) PARALLEL %5$d;
          result = FOREACH groups GENERATE FLATTEN(Merge(group, a, b));
          STORE result INTO '%6$s';
          """
              .formatted(strings, schema, left, right, reducers, out));
      assertThat(PartFiles.lines(out)).containsExactly("1.0\t0.0\t2\t1");
    }
  }

  @EngineTest(HIVE)
  void hiveGivesOneRowByTheGroupKey(TestEngine engine) {
    engine.table(
        "t",
        "x:double, f:float, d:decimal(9,2), k:string, v:bigint",
        List.of(
            row(-0.0, -0.0f, new BigDecimal("1.0"), "a", 1L),
            row(0.0, 0.0f, new BigDecimal("1.00"), "a", 1L),
            row(-0.0, -0.0f, new BigDecimal("1.0"), "a", 1L),
            row(Double.NaN, Float.NaN, null, "b", 1L),
            row(Double.NaN, Float.NaN, null, "b", 1L)),
        3);
    String query =
        """
        SET mapreduce.job.reduces=%d;
        SELECT forage_group_key(%2$s), triple_to_kv(k, v) FROM t GROUP BY forage_group_key(%2$s)
        """;
    for (int reducers : List.of(1, 7)) {
      assertThat(engine.query(query.formatted(reducers, "x")).rows())
          .containsExactlyInAnyOrder(row(0.0, "a:3"), row(Double.NaN, "b:2"));
      assertThat(engine.query(query.formatted(reducers, "f")).rows())
          .containsExactlyInAnyOrder(row(0.0f, "a:3"), row(Float.NaN, "b:2"));
      assertThat(engine.query(query.formatted(reducers, "d")).rows("d:decimal(9,2), kv:string"))
          .containsExactlyInAnyOrder(row(new BigDecimal("1.00"), "a:3"), row(null, "b:2"));
    }
    assertThat(engine.query(query.formatted(7, "struct(k, x)")).rows())
        .containsExactlyInAnyOrder(row(row("a", 0.0), "a:3"), row(row("b", Double.NaN), "b:2"));
    assertThat(
            engine
                .query(
                    """
                    SELECT r.x, r.n FROM (
                      SELECT cogroup_agg('t', named_struct('t.x', x), 'by=t.x', 'x=EMPTY(t.x)',
                          'n=COUNT(t.*)') AS r
                      FROM t WHERE k = 'a' GROUP BY forage_group_key(x)) g
                    """)
                .rows())
        .containsExactly(row(0.0, 3L));
  }

  @EngineTest(HIVE)
  void theGroupKeyKeepsAnyOtherType(TestEngine engine) {
    Path rows = engine.file("rows/part", "ab,7,2024-01-02,x\nab,7,2024-01-02,x\n").getParent();
    String keys =
        "forage_group_key(s), forage_group_key(n), forage_group_key(day), forage_group_key(tags)";
    List<String> lines =
        engine
            .run(
                """
                CREATE TEMPORARY EXTERNAL TABLE odd_ids (s varchar(5), n tinyint, day date, tags array<string>)
                ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' LOCATION '%s';
                CREATE TEMPORARY TABLE odd_groups AS SELECT %2$s, count(*) FROM odd_ids GROUP BY %2$s;
                SELECT * FROM odd_groups;
                DESCRIBE odd_groups;
                """
                    .formatted(rows, keys))
            .printed();
    assertThat(lines.get(0)).isEqualTo("ab\t7\t2024-01-02\t[\"x\"]\t2");
    assertThat(lines.stream().skip(1).map(line -> line.split("\\s+", -1)[1]))
        .containsExactly("varchar(5)", "tinyint", "date", "array<string>", "bigint");
  }
}
