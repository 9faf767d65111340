package forage.core.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PigTextTest {
  @Test
  void literalUsesTheEscapesThatPeopleWrite() {
    assertThat(PigText.literal("a;'$x\\\tö")).isEqualTo("'a;\\'\\$x\\\\\\t\\u00f6'");
  }

  @Test
  void noBackslashStandsBeforeTheClosingQuote() {
    assertThat(PigText.literal("a\\")).isEqualTo("'a\\u005cu005cu005c'");
  }

  @Test
  void macroArgumentHidesQuotesAndDollarsFromEachReader() {
    assertThat(PigText.macroArgument("a;b")).isEqualTo("'a;b'");
    assertThat(PigText.macroArgument("'")).isEqualTo("'\\u005cu005cu005cu0027'");
    assertThat(PigText.macroArgument("$", 2)).isEqualTo("'\\u005cu005cu005cu005cu0024'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "_a", "1a", "a b", "GROUP", "größe"})
  void illegalNameIsRefused(String name) {
    assertThatThrownBy(() -> PigText.identifier(name)).hasMessageContaining("cannot be a name");
  }

  @Test
  void escapeInACommentCannotEndItsLine() {
    assertThat(PigText.comment("a\nb\\u000armf x")).isEqualTo("-- a\n-- b\\ u000armf x");
  }
}
