package forage.core.group;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.core.ForageException;
import forage.core.value.Column;
import forage.core.value.DataType;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CogroupPlanTest {
  private final Union union =
      new Union(
          "a.i:int, a.f:float, a.m:decimal(9,2), a.s:string, a.d:date, a.l:array<int>,"
              + " b.n:bigint, b.x:double, b.m:decimal(5,4), b.w:decimal(38,0), b.s:string,"
              + " b.t:timestamp");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          COUNT(a.l)                 | bigint
          SUM(a.i)                   | bigint
          SUM(a.f)                   | double
          SUM(a.m)                   | decimal(38,2)
          AVG(a.i)                   | double
          AVG(a.m)                   | decimal(38,18)
          AVG(A.I):int               | int
          MIN(a.f)                   | float
          MAX(a.d)                   | date
          MAX(b.t):date              | date
          EMPTY(a.m)                 | array<decimal(9,2)>
          EMPTY(a.l)                 | array<array<int>>
          EMPTY(a.i):string          | array<string>
          EMPTY(a.i):array<bigint>   | array<bigint>
          """)
  void typesEachResult(String call, String type) {
    assertThat(union.bind("r=" + call).resultType()).hasToString("struct<r:" + type + ">");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.i | b.n | bigint
          a.f | b.x | double
          a.m | b.m | decimal(11,4)
          a.s | b.s | string
          """)
  void aKeyHasTheWidestOfItsColumnsTypes(String left, String right, String type) {
    assertThat(union.bind("k=EMPTY(" + left + ")", "by=" + left + "," + right).resultType())
        .hasToString("struct<k:" + type + ">");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          r=COUNT(c.i)         | there is no input 'c'. The inputs are a, b.
          r=COUNT(a.age)       | a has no column 'age'. Its columns are i, f, m, s, d, l.
          r=EMPTY(a.age)       | a has no column 'age'
          r=AVG(a.s)           | AVG takes numbers, not string
          r=SUM(a.d)           | SUM takes numbers, not date
          r=MAX(a.l)           | not array<int>
          r=MIN(a.s):int       | string cannot be cast to int
          r=MIN(a.d):string    | date cannot be cast to string
          r=SUM(a.i):array<int>| bigint cannot be cast to array<int>
          r=EMPTY(b.*):string  | cannot be cast to string
          """)
  void refusesAMappingAndQuotesIt(String mapping, String reason) {
    assertThatThrownBy(() -> union.bind(mapping))
        .isInstanceOf(ForageException.class)
        .hasMessageStartingWith("cogroup_agg: mapping '" + mapping + "': ")
        .hasMessageContaining(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          by=a.i,b.s      | keys 'a.i' (int) and 'b.s' (string) are of different kinds
          by=a.i,b.x      | different kinds
          by=a.d,b.t      | different kinds
          by=a.m,b.w      | different kinds
          by=a.l,b.n      | key 'a.l' (array<int>) must have a primitive type
          by=a.i,a.s,b.n  | gives a 2 and b 1
          by=a.i          | gives a 1 and b 0
          by=a.i,b.nope   | option by: b has no column 'nope'
          by=a.i,c.n      | option by: there is no input 'c'
          by=a.*,b.*      | takes columns
          by=a.i:int,b.n  | no type or AS
          inner=c         | option inner: there is no input 'c'
          inputNames=a,b  | option inputNames is Pig's
          by =SUM(a.i)    | by is an option
          N=SUM(a.i)      | an earlier column is named N too
          """)
  void refusesKeysAndOptionsThatCannotWork(String setting, String reason) {
    assertThatThrownBy(() -> union.bind("n=COUNT(a.*)", setting)).hasMessageContaining(reason);
  }

  @Test
  void needsAMapping() {
    assertThatThrownBy(() -> union.bind("inner=a")).hasMessageContaining("give one mapping");
  }

  @Test
  void needsFieldsThatNameTheirInput() {
    assertThatThrownBy(() -> new Union("col1:int").bind("n=COUNT(a.*)"))
        .hasMessageContainingAll("'col1'", "named_struct");
  }

  @Test
  void findsAColumnThatPigQualifiedUnlessTwoEndAlike() {
    Union joined =
        new Union(
            List.of(
                new Column("j.x::id", DataType.INT),
                new Column("j.y::id", DataType.STRING),
                new Column("j.y::age", DataType.DOUBLE)));

    assertThat(joined.bind("a=MAX(j.age)", "i=MAX(j.x::id)").resultType())
        .hasToString("struct<a:double,i:int>");
    assertThatThrownBy(() -> joined.bind("i=MAX(j.id)"))
        .hasMessageContaining("could be 'x::id' or 'y::id'");
  }
}
