package forage.core;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.core.flex.FlexKeysFunction;
import forage.core.function.Aggregation;
import forage.core.function.Aggregator;
import forage.core.function.Definition;
import forage.core.function.TableFunction;
import forage.core.function.TestEnvironment;
import forage.core.group.CogroupSpec;
import forage.core.group.GroupFunctions;
import forage.core.options.ColumnList;
import forage.core.sparse.KvToTableFunction;
import forage.core.sparse.TripleToKvFunction;
import forage.core.value.Column;
import forage.core.value.DataType;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
                TripleToKvFunction.DEFINITION,
                List.of(DataType.STRING, DataType.INT),
                text.split("\\|")));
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
            KvToTableFunction.DEFINITION,
            List.of(DataType.STRING),
            "a:int, b, c:date, d:decimal(5,2)");
    fuzz(
        "a:1,b:-2.5e3,a:7,c:2024-02-29,d:1.25,b:1",
        text -> reader.process(new Object[] {text}, row -> {}));
  }

  @Test
  void partialStatesOfSparseRows() {
    fuzzState(
        TripleToKvFunction.DEFINITION,
        List.of(DataType.STRING, DataType.DOUBLE),
        new Object[][] {{"a", 1.5}, {"b", 1e100}, {"b", 2.0}});
  }

  @Test
  void partialStatesOfProfiles() {
    fuzzState(
        FlexKeysFunction.DEFINITION,
        List.of(DataType.STRING),
        new Object[][] {{"{\"a\":1.5,\"b\":{\"c\":[\"x\"]},\"d\":null}"}});
  }

  @Test
  void partialStatesOfCogroups() {
    fuzzState(
        GroupFunctions.COGROUP_AGG,
        List.of(
            DataType.STRING,
            DataType.struct(
                List.of(
                    new Column("a.k", DataType.STRING),
                    new Column("a.n", DataType.BIGINT),
                    new Column("a.x", DataType.DOUBLE),
                    new Column("a.d", DataType.decimal(5, 2)),
                    new Column("a.t", DataType.TIMESTAMP)))),
        new Object[][] {
          {"a", List.of("k", 7L, 1.5, new BigDecimal("1.25"), LocalDateTime.of(2024, 2, 29, 1, 2))}
        },
        "by=a.k",
        "k=EMPTY(a.k)",
        "n=AVG(a.n):int",
        "x=SUM(a.x)",
        "d=AVG(a.d)",
        "t=MAX(a.t)",
        "whole=EMPTY(a.*)");
  }

  /** What longer runs found: counts, times and decimals that no writer can have made. */
  @ParameterizedTest
  @CsvSource({
    "EMPTY, bigint, 0100 01 5b 00",
    "SUM, 'decimal(5,2)', 0100 01 02 00",
    "MAX, 'decimal(5,2)', 0100 01 01 00 00",
    "MAX, 'decimal(5,2)', 0100 01 01 0201 ffffff7f",
    "MAX, timestamp, 0100 01 01 00 01",
    "MAX, bigint, 0102 01 00"
  })
  void damagedStatesOfCogroups(String function, String type, String hex) {
    DataType record = DataType.struct(List.of(new Column("a.v", DataType.parse(type))));
    Aggregator aggregator =
        new Aggregator(
            GroupFunctions.COGROUP_AGG,
            environment.bind(
                GroupFunctions.COGROUP_AGG,
                List.of(DataType.STRING, record),
                "v=" + function + "(a.v)"));
    byte[] state = HexFormat.of().parseHex(hex.replace(" ", ""));
    assertThatThrownBy(() -> aggregator.newGroup().merge(state, state.length))
        .hasMessageContaining("damaged");
  }

  private void fuzzState(
      Definition<Aggregation<?>> function,
      List<DataType> types,
      Object[][] rows,
      String... strings) {
    Aggregator aggregator = new Aggregator(function, environment.bind(function, types, strings));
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
