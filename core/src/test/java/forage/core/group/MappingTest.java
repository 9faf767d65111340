package forage.core.group;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.core.ForageException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MappingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          age=AVG(pets.age):int                  | age=AVG(pets.age):int
          n = count ( pets . * ) : long          | n=COUNT(pets.*):bigint
          m=Sum(p.a):decimal(9, 2)               | m=SUM(p.a):decimal(9,2)
          w=MAX(p.weight (kg)):int               | w=MAX(p."weight (kg)"):int
          j=MIN(p.owners::name)                  | j=MIN(p."owners::name")
          s=EMPTY(p."*")                         | s=EMPTY(p."*")
          q=EMPTY(p."a):int")                    | q=EMPTY(p."a):int")
          d=EMPTY(p.properties.mag):array<float> | d=EMPTY(p.properties.mag):array<float>
          """)
  void readsAMappingAndWritesItBack(String text, String canonical) {
    assertThat(Mapping.parse(text)).hasToString(canonical);
    assertThat(Mapping.parse(canonical)).hasToString(canonical);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          AVG(pets.age)            | name=FUNCTION(input.column)
          a=AVG(pets.age           | name=FUNCTION(input.column)
          a=AVG(pets.age) int      | name=FUNCTION(input.column)
          my age=AVG(pets.age)     | starts with a letter
          a=MEDIAN(pets.age)       | no function 'MEDIAN'
          a=AVG(age)               | input.column, not 'age'
          a=AVG(pets.)             | input.column
          a=AVG(pets."a","b")      | input.column
          a=SUM(pets.*)            | SUM takes a column
          a=AVG(pets.age):number   | 'number' is no type
          """)
  void quotesAMappingThatItRefuses(String text, String reason) {
    assertThatThrownBy(() -> Mapping.parse(text))
        .isInstanceOf(ForageException.class)
        .hasMessageContainingAll("mapping '" + text + "'", reason);
  }
}
