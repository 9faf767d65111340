package forage.core.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.core.ForageException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HiveTextTest {
  @Test
  void ordinaryTextIsOnlyQuoted() {
    assertThat(HiveText.literal("größe, $5 `a`")).isEqualTo("'größe, $5 `a`'");
  }

  @Test
  void literalHidesWhatAClientWouldActOn() {
    assertThat(HiveText.literal("a;${x}\n'\\b\1\\"))
        .isEqualTo("'a\\073\\044{x}\\n\\'\\\\b\\001\\134'");
  }

  @Test
  void nameGetsBackticksOnlyWhereItNeedsThem() {
    assertThat(HiveText.identifier("key_id")).isEqualTo("key_id");
    assertThat(HiveText.identifier("Order")).isEqualTo("`Order`");
    assertThat(HiveText.identifier("a `b`")).isEqualTo("`a ``b```");
    assertThat(HiveText.table("sales.order")).isEqualTo("sales.`order`");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a;b", "a'b", "${x}", "a--b", "a\nb", "a.b"})
  void nameThatBackticksCannotProtectIsRefused(String name) {
    assertThatThrownBy(() -> HiveText.identifier(name))
        .isInstanceOf(ForageException.class)
        .hasMessageContaining("cannot be a name");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.b.c", "a.", ""})
  void tableHasOneOrTwoParts(String name) {
    assertThatThrownBy(() -> HiveText.table(name)).hasMessageContaining("database.table");
  }

  @Test
  void everyLineOfACommentIsOne() {
    assertThat(HiveText.comment("a\r\n\nDROP ${x}")).isEqualTo("-- a\n--\n-- DROP $ {x}");
  }
}
