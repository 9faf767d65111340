package forage.benchmark;

import forage.core.bytes.Bytes;
import forage.core.function.Aggregator;
import forage.core.function.TableFunction;
import forage.core.group.GroupFunctions;
import forage.core.join.JoinFunctions;
import forage.core.sparse.TripleToKvFunction;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.core.value.PlainReader;
import forage.core.value.ValueReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/** The cost of one row in the other jobs' loops. */
@State(Scope.Thread)
@OperationsPerInvocation(RowLoops.ROWS)
public class RowLoops {
  static final int ROWS = 100_000;
  private static final int GROUP = 20;
  private static final ValueReader LONG = new PlainReader(DataType.BIGINT);

  private final Draws draws = new Draws(1);
  private final List<Object[]> pairs =
      rows(() -> new Object[] {Bytes.of(draws.word()), (long) draws.below(100)});
  private final List<Object[]> amounts =
      rows(() -> new Object[] {Bytes.of("a"), List.of((long) draws.below(100))});
  private final Path words = writeWords();
  private final Aggregator encoder =
      Core.aggregator(TripleToKvFunction.DEFINITION, List.of(Core.TEXT, LONG), "index=" + words);
  private final Aggregator cogroup =
      Core.aggregator(
          GroupFunctions.COGROUP_AGG,
          List.of(
              Core.TEXT,
              new PlainReader(DataType.struct(List.of(new Column("a.v", DataType.BIGINT))))),
          "mean=AVG(a.v)",
          "n=COUNT(a.v)");
  private final TableFunction join =
      Core.bind(
          JoinFunctions.JOIN_EXTERNAL,
          List.of(Core.TEXT),
          words.toString(),
          "onExt=key",
          "columnsExt=key_id:bigint");

  /** Looks keys up in an index of 50,000, and prints a row for every 20 triples. */
  @Benchmark
  public void tripleToKv(Blackhole sink) {
    aggregate(encoder, pairs, sink);
  }

  @Benchmark
  public void cogroupMeanAndCount(Blackhole sink) {
    aggregate(cogroup, amounts, sink);
  }

  @Benchmark
  public void joinLookUp(Blackhole sink) {
    for (Object[] pair : pairs) {
      join.process(pair, sink::consume);
    }
  }

  @TearDown
  public void removeWords() throws IOException {
    Files.delete(words);
  }

  private static void aggregate(Aggregator function, List<Object[]> rows, Blackhole sink) {
    for (int start = 0; start < ROWS; start += GROUP) {
      Aggregator.Group<?> group = function.newGroup();
      for (int row = start; row < start + GROUP; row++) {
        group.add(rows.get(row));
      }
      sink.consume(group.result());
    }
  }

  private static List<Object[]> rows(Supplier<Object[]> row) {
    return Stream.generate(row).limit(ROWS).toList();
  }

  private static Path writeWords() {
    try {
      return Files.write(
          Files.createTempFile("forage-words", ".jsonl"),
          IntStream.range(0, Draws.WORDS)
              .mapToObj(id -> "{\"key\":\"w" + id + "\",\"key_id\":" + id + "}")
              .toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
