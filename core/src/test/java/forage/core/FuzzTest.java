package forage.core;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import forage.core.flex.FlexKeys;
import forage.core.function.Aggregation;
import forage.core.function.Aggregator;
import forage.core.function.Definition;
import forage.core.function.TableFunction;
import forage.core.function.TestEnvironment;
import forage.core.group.CogroupSpec;
import forage.core.options.ColumnList;
import forage.core.sparse.KvToTable;
import forage.core.sparse.TripleToKv;
import forage.core.value.DataType;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Damages good input at random. A parser must answer with a result or with Forage's own error. */
class FuzzTest {
  private static final int ROUNDS = Integer.getInteger("forage.fuzz.rounds", 5_000);
  private static final String MARKS = ",:;=.()<>`'\"\\ \n*{}[]-09eE\u0000\u007f\u0080\u00ff";

  private final Random random = new Random(Long.getLong("forage.fuzz.seed", 1));
  private final TestEnvironment environment = new TestEnvironment();

  @Test
  void options() {
    fuzz(
        "pairDelimiter=tab|onDuplicate=max|numFeatures=16|encoding=UTF-16|schema=a:int,b",
        text ->
            environment.bind(
                TripleToKv.DEFINITION, List.of(DataType.STRING, DataType.INT), text.split("\\|")));
  }

  @Test
  void mappings() {
    fuzz(
        "mean=AVG(pets.`a b`):decimal(5,2)|n=COUNT(pets.*)|by=pets.owner|inner=pets",
        text -> CogroupSpec.parse(List.of(text.split("\\|"))));
  }

  @Test
  void columnLists() {
    fuzz("id:bigint, `a,b`:decimal(38,2) AS c, user.tags:array<string>", ColumnList::parse);
  }

  @Test
  void kvText() {
    TableFunction reader =
        environment.bind(
            KvToTable.DEFINITION, List.of(DataType.STRING), "a:int, b, c:date, d:decimal(5,2)");
    fuzz(
        "a:1,b:-2.5e3,a:7,c:2024-02-29,d:1.25,b:1",
        text -> reader.process(new Object[] {text}, row -> {}));
  }

  @Test
  void partialStatesOfSparseRows() {
    fuzzState(
        TripleToKv.DEFINITION,
        List.of(DataType.STRING, DataType.DOUBLE),
        new Object[][] {{"a", 1.5}, {"b", 1e100}, {"b", 2.0}});
  }

  @Test
  void partialStatesOfProfiles() {
    fuzzState(
        FlexKeys.DEFINITION,
        List.of(DataType.STRING),
        new Object[][] {{"{\"a\":1.5,\"b\":{\"c\":[\"x\"]},\"d\":null}"}});
  }

  private void fuzzState(
      Definition<Aggregation<?>> function, List<DataType> types, Object[][] rows) {
    Aggregator aggregator = new Aggregator(function, environment.bind(function, types));
    Aggregator.Group<?> group = aggregator.newGroup();
    Arrays.stream(rows).forEach(group::add);
    fuzz(
        new String(group.pack().copy(), ISO_8859_1),
        text -> {
          Aggregator.Group<?> merged = aggregator.newGroup();
          merged.merge(text.getBytes(ISO_8859_1), text.length());
          merged.result();
        });
  }

  private void fuzz(String good, Consumer<String> parser) {
    parser.accept(good);
    int refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
      String input = damage(good);
      try {
        parser.accept(input);
      } catch (ForageException expected) {
        refused++;
      } catch (RuntimeException | OutOfMemoryError e) {
        throw new AssertionError("on " + ForageException.quote(input), e);
      }
    }
    assertThat(refused).isPositive();
  }

  private String damage(String good) {
    StringBuilder text = new StringBuilder(good);
    for (int edits = 1 + random.nextInt(3); edits > 0 && !text.isEmpty(); edits--) {
      int at = random.nextInt(text.length());
      char mark = MARKS.charAt(random.nextInt(MARKS.length()));
      switch (random.nextInt(4)) {
        case 0 -> text.insert(at, mark);
        case 1 -> text.setCharAt(at, mark);
        case 2 -> text.delete(at, at + 1 + random.nextInt(4));
        default -> text.insert(at, good, random.nextInt(good.length()), good.length());
      }
    }
    return text.toString();
  }
}
