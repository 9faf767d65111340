package forage.core.publish;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OverlapRuleTest {
  @ParameterizedTest
  @CsvSource({
    "reads=a writes=a, the output 'a' is the input 'a'",
    "reads=a/b writes=a, the output 'a' contains the input 'a/b'",
    "reads=a writes=a partition=ds=1, the output 'a/ds=1' lies in the input 'a'",
    "writes=a opens=a/side.csv, contains the input",
    "writes=a writes=a, is the output",
    "writes=a extends=a/b, contains the input",
    "writes=a/b renews=a, lies in the input",
    "writes=index extends=given writes=given, is the input",
    "reads=a writes=, the job writes is empty"
  })
  void refuses(String declaration, String message) {
    assertThatThrownBy(() -> check(declaration)).hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "reads=a writes=ab",
        "reads=a writes=A",
        "reads=a reads=a writes=b",
        "reads=a partition=ds=1 writes=a partition=ds=2",
        "writes=index extends=index writes=rows",
        "writes=keys renews=keys",
        "writes=a opens="
      })
  void allows(String declaration) {
    assertThatCode(() -> check(declaration)).doesNotThrowAnyException();
  }

  private static void check(String declaration) {
    OverlapRule.check(
        JobTable.parse(List.of(declaration.split(" "))),
        table -> List.of(new Place(table.path(), List.of(table.path().split("/")))));
  }
}
