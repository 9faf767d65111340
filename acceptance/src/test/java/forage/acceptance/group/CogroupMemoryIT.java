package forage.acceptance.group;

import static forage.acceptance.harness.TestRows.row;
import static forage.launcher.engine.EngineKind.PIG;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.SharedEngines;
import forage.acceptance.harness.TestEngine;
import forage.launcher.engine.Engine;
import forage.launcher.engine.ScriptException;
import java.util.List;

/** Groups that do not fit in memory. */
class CogroupMemoryIT {
  private static final int HEAP_MB = 128;

  /** One group of 160,000 rows of 1,000 characters, in bags that may not spill to disk. */
  private static final String LARGE_GROUP =
      """
      SET mapreduce.task.io.sort.mb 16;
      SET mapreduce.reduce.shuffle.input.buffer.percent 0.1;
      SET pig.accumulative.batchsize 1000;
      SET pig.cachedbag.memusage 100;
      DEFINE Agg forage.pig.CoGroupAgg(%s);
      small = LOAD '%s' AS (k:chararray, text:chararray, words:chararray);
      large = FOREACH small GENERATE k, text, FLATTEN(TOKENIZE(words)) AS one,
          FLATTEN(TOKENIZE(words)) AS other;
      out = FOREACH (COGROUP large BY k, small BY k) GENERATE FLATTEN(Agg(group, large, small));
      DUMP out;
      """;

  @EngineTest(PIG)
  void pigAccumulatesAGroupLargerThanItsHeap(TestEngine files) {
    String line = "hot\t" + "x".repeat(1000) + "\t" + "w ".repeat(400);
    String seed = files.file("seed", line).toString();
    String counted = LARGE_GROUP.formatted("'n=COUNT(large.text)', 'w=MAX(large.one)'", seed);
    String listed = LARGE_GROUP.formatted("'texts=EMPTY(large.text)'", seed);

    try (Engine pig = Engine.start(PIG, SharedEngines.settings(PIG).withHeapMb(HEAP_MB))) {
      assertThat(pig.run(counted).printed()).containsExactly("(160000,w)");
      assertThatThrownBy(() -> pig.run(listed))
          .hasMessageContaining("key 'hot': mapping 'texts=EMPTY(large.text)'");
      // Without batches the same script fails, so the group really is too large.
      assertThat(catchThrowable(() -> pig.run("SET opt.accumulator false;\n" + counted)))
          .isInstanceOf(ScriptException.class)
          .hasMessageContaining("memory");
    }
  }

  @EngineTest
  void anEmptyOverItsLimitNamesItsKeyAndColumn(TestEngine engine) {
    // Neither split is over the limit by itself.
    PrintedJob job =
        new PrintedJob(engine)
            .input("a", "k:string, s:string", nCopies(300, row("hot", "x".repeat(1000))), 2)
            .input("b", "k:string", List.of(row("cold")), 1)
            .flags("--by=a.k,b.k", "--select=texts=EMPTY(a.s)", "--max-memory-mb=1");

    assertThatThrownBy(() -> job.run(""))
        .hasMessageContaining("key 'hot': mapping 'texts=EMPTY(a.s)'")
        .hasMessageContaining("maxMemoryMb");
  }
}
