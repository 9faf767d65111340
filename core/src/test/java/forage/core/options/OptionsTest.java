package forage.core.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class OptionsTest {
  private static final Option<Long> LIMIT = Option.integer("maxKeys", "10", 0, 99, "A limit.");
  private static final Option<String> DELIMITER =
      Option.delimiter("pairDelimiter", "comma", "A delimiter.");

  @Test
  void anEmptyValueMeansTheDefault() {
    assertThat(parse("maxKeys=").get(LIMIT)).isEqualTo(10);
    assertThat(parse("maxKeys=3").get(LIMIT)).isEqualTo(3);
  }

  @Test
  void aDelimiterIsLiteralOrNamed() {
    assertThat(parse("pairDelimiter==").get(DELIMITER)).isEqualTo("=");
    assertThat(parse("pairDelimiter=tab").get(DELIMITER)).isEqualTo("\t");
  }

  @Test
  void faultsNameTheOptionAndWhatItTakes() {
    assertThatThrownBy(() -> parse("maxKey=1")).hasMessageContainingAll("'maxKey'", "maxKeys");
    assertThatThrownBy(() -> parse("maxKeys=100")).hasMessageContainingAll("maxKeys", "100", "99");
    assertThatThrownBy(() -> parse("maxKeys")).hasMessageContaining("name=value");
    assertThatThrownBy(() -> parse("maxKeys=1", "maxKeys=2")).hasMessageContaining("twice");
  }

  private static Options parse(String... settings) {
    return Options.parse(List.of(LIMIT, DELIMITER), List.of(settings));
  }
}
