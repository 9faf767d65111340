package forage.core.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import forage.core.options.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Run with {@code -Dforage.regenerate} to rewrite the files from the catalogue. */
class CatalogueTest {
  @Test
  void registrationScriptsListTheCatalogue() throws IOException {
    assertGenerated("scripts/hive/register.hql", Registration.temporary());
    assertGenerated("scripts/hive/register-permanent.hql", Registration.permanent());
  }

  @Test
  void referenceDescribesTheCatalogue() throws IOException {
    assertGenerated("docs/reference.md", Reference.text());
  }

  @Test
  void noFunctionOrOptionIsDeclaredTwice() {
    assertThat(Catalogue.functions())
        .extracting(function -> function.signature().name())
        .doesNotHaveDuplicates();
    assertThat(Catalogue.functions())
        .allSatisfy(
            function ->
                assertThat(function.signature().options())
                    .extracting(Option::name)
                    .doesNotHaveDuplicates());
  }

  private static void assertGenerated(String path, String text) throws IOException {
    Path file = Path.of("..", path);
    if (System.getProperty("forage.regenerate") != null) {
      Files.writeString(file, text);
    }
    assertThat(file)
        .as("%s (rewrite it with -Dforage.regenerate)", path)
        .usingCharset(UTF_8)
        .hasContent(text);
  }
}
