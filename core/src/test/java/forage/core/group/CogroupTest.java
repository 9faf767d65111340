package forage.core.group;

import static java.lang.Double.MAX_VALUE;
import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.NaN;
import static java.lang.Double.POSITIVE_INFINITY;
import static java.util.Arrays.asList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CogroupTest {
  private final Union pair = new Union("a.k:int, a.v:int, b.k:bigint, b.v:int");

  /** Checks a result for the rows in order, and for many other orders and splits. */
  private static void assertAlways(Union union, List<?> expected, String... strings) {
    assertThat(union.result(strings)).isEqualTo(expected);
    Random random = new Random(1);
    for (int round = 0; round < 30; round++) {
      assertThat(union.scattered(random, strings)).isEqualTo(expected);
    }
  }

  @Test
  void overNothingCountIsZeroEmptyIsEmptyAndTheRestAreNull() {
    assertAlways(
        pair.row("a", 1, 3),
        asList(1L, 0L, List.of(), null, null, null, null),
        "by=a.k,b.k",
        "k=EMPTY(b.k)",
        "c=COUNT(b.v)",
        "e=EMPTY(b.v)",
        "s=SUM(b.v)",
        "m=AVG(b.v)",
        "lo=MIN(b.v)",
        "hi=MAX(b.v)");
  }

  @Test
  void nullsCountAsRowsButNotAsValues() {
    assertAlways(
        Union.of("int", null, 4),
        List.of(1L, 2L, 4.0),
        "c=COUNT(a.v)",
        "n=COUNT(a.*)",
        "m=AVG(a.v)");
  }

  @Test
  void emptyKeepsDuplicatesAscendingWithNullsLast() {
    assertAlways(
        Union.of("int", 10, null, 2, 10), List.of(asList(2, 10, 10, null)), "e=EMPTY(a.v)");
  }

  @Test
  void emptyOfAStarIsThatInputsWholeRecords() {
    assertAlways(
        pair.row("a", 1, null).row("b", 1L, 9).row("a", 1, 5),
        List.of(List.of(List.of(1, 5), asList(1, null))),
        "e=EMPTY(a.*)");
  }

  @Test
  void emptyOfAKeyColumnIsThatPartOfTheKey() {
    assertAlways(
        pair.row("b", 7L, null),
        asList(null, 7L, 1L),
        "by=a.k,a.v,b.k,b.v",
        "second=EMPTY(a.v)",
        "first=EMPTY(a.k)",
        "n=COUNT(b.k)");
  }

  @Test
  void aGroupThatLacksAnInnerInputIsNullAndCounted() {
    pair.row("a", 1, 3);

    assertThat(pair.result("n=COUNT(a.*)", "inner=a")).containsExactly(1L);
    assertThat(pair.result("n=COUNT(a.*)", "inner=a,B")).isNull();
    assertThat(pair.environment.count("GROUPS_WITHOUT_INNER_INPUT_SKIPPED")).isEqualTo(1);
    assertAlways(pair.row("b", null, null), List.of(1L), "n=COUNT(a.*)", "inner=a,b");
  }

  @Test
  void tagsIgnoreCaseAndRowsOfOtherInputsAreCounted() {
    assertThat(pair.row("A", 1, 3).row("c").row("c").value("n=COUNT(a.*)")).isEqualTo(1L);
    assertThat(pair.environment.count("ROWS_OF_UNMAPPED_INPUTS")).isEqualTo(2);
  }

  @Test
  void doublesAreSummedExactly() {
    assertAlways(Union.of("double", 1e16, 1.0, -1e16), List.of(1.0), "s=SUM(a.v)");
    assertAlways(
        Union.of("double", MAX_VALUE, MAX_VALUE, -MAX_VALUE), List.of(MAX_VALUE), "s=SUM(a.v)");
  }

  @Test
  void overflowIsJudgedOnTheFinalValue() {
    Union beyond = Union.of("bigint", Long.MAX_VALUE, 1L);

    assertThatThrownBy(() -> beyond.result("s=SUM(a.v)"))
        .hasMessageContaining("'s=SUM(a.v)': '9223372036854775808' does not fit bigint");
    assertThat(beyond.value("s=SUM(a.v):decimal(38,0)")).hasToString("9223372036854775808");
    assertThat(beyond.value("m=AVG(a.v):bigint")).isEqualTo(1L << 62);
    assertAlways(beyond.row("a", -1L), List.of(Long.MAX_VALUE), "s=SUM(a.v)");
  }

  @Test
  void aSumOfDoublesThatOverflowsIsAnErrorButItsMeanIsNot() {
    Union huge = Union.of("double", MAX_VALUE, MAX_VALUE);

    assertThatThrownBy(() -> huge.result("s=SUM(a.v)")).hasMessageContaining("not fit double");
    assertThat(huge.value("m=AVG(a.v)")).isEqualTo(MAX_VALUE);
  }

  @Test
  void nanAndInfinitiesGiveOneResultInAnyOrder() {
    String[] all = {"s=SUM(a.v)", "m=AVG(a.v)", "lo=MIN(a.v)", "hi=MAX(a.v)"};

    assertAlways(
        Union.of("double", MAX_VALUE, MAX_VALUE, NEGATIVE_INFINITY),
        List.of(NEGATIVE_INFINITY, NEGATIVE_INFINITY, NEGATIVE_INFINITY, MAX_VALUE),
        all);
    assertAlways(
        Union.of("double", POSITIVE_INFINITY, 1.0, NEGATIVE_INFINITY),
        List.of(NaN, NaN, NEGATIVE_INFINITY, POSITIVE_INFINITY),
        all);
    assertAlways(Union.of("double", NaN, 1.0), List.of(NaN, NaN, 1.0, NaN), all);
    assertAlways(Union.of("double", 0.0, -0.0), List.of(0.0, 0.0, -0.0, 0.0), all);
  }

  @Test
  void theMeanOfDecimalsIsRoundedAtEighteenPlacesOrCutAtItsCast() {
    assertAlways(
        Union.of("decimal(9,2)", new BigDecimal("1.5"), new BigDecimal("0.5"), BigDecimal.ZERO),
        List.of(
            new BigDecimal("0.666666666666666667"), new BigDecimal("0.66"), new BigDecimal("2.00")),
        "m=AVG(a.v)",
        "cut=AVG(a.v):decimal(3,2)",
        "s=SUM(a.v)");
  }

  @Test
  void castsTruncateTowardZero() {
    assertThat(Union.of("int", -1, -2).value("m=AVG(a.v):int")).isEqualTo(-1);
    assertThat(Union.of("double", 2.9, -2.9).value("e=EMPTY(a.v):bigint"))
        .isEqualTo(List.of(-2L, 2L));
    assertThat(Union.of("double", 0.29).value("s=SUM(a.v):decimal(2,2)")).hasToString("0.29");
    assertThat(Union.of("bigint", 9007199254740993L).value("m=AVG(a.v):bigint"))
        .isEqualTo(9007199254740993L);
    assertThat(
            Union.of("timestamp", LocalDateTime.parse("1969-12-31T23:00")).value("d=MAX(a.v):date"))
        .isEqualTo(LocalDate.of(1969, 12, 31));
    assertThat(Union.of("decimal(9,2)", new BigDecimal("100.00")).value("t=MAX(a.v):string"))
        .isEqualTo("100");
  }

  @Test
  void aValueThatDoesNotFitItsCastIsAnErrorOrNullAndCounted() {
    Union wide = Union.of("double", 3e9, 1e300, NaN);

    for (String mapping :
        List.of("x=MIN(a.v):int", "x=MAX(a.v):bigint", "x=MIN(a.v):decimal(9,0)")) {
      assertThatThrownBy(() -> wide.result(mapping)).hasMessageContainingAll(mapping, "not fit");
    }
    assertThat(wide.result("x=EMPTY(a.v):float", "onBadValue=null"))
        .containsExactly(asList(3e9f, null, Float.NaN));
    assertThat(wide.environment.count("BAD_VALUES_NULLED")).isEqualTo(1);
  }

  @Test
  void textIsOrderedByItsUtf8Bytes() {
    assertAlways(
        Union.of("string", "\ud83d\ude00", "\uff5e"),
        List.of("\uff5e", "\ud83d\ude00"),
        "lo=MIN(a.v)",
        "hi=MAX(a.v)");
  }

  @Test
  void anEmptyTooLargeForMemoryNamesItsKeyAndColumnHoweverItIsSplit() {
    for (int i = 0; i < 12_000; i++) {
      pair.row("a", 42, i);
    }
    String[] call = {"by=a.k,b.k", "all=EMPTY(a.v)", "maxMemoryMb=1"};
    String place = "key '42': mapping 'all=EMPTY(a.v)'";

    assertThatThrownBy(() -> pair.result(call)).hasMessageContainingAll(place, "maxMemoryMb");
    for (int seed = 0; seed < 5; seed++) {
      Random random = new Random(seed);
      assertThatThrownBy(() -> pair.scattered(random, call)).hasMessageContaining(place);
    }
    assertThat((List<?>) pair.result("all=EMPTY(a.v)", "maxMemoryMb=2").get(0)).hasSize(12_000);
  }
}
