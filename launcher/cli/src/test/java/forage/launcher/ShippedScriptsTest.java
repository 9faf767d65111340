package forage.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import forage.launcher.oozie.Workflows;
import forage.launcher.script.HiveScript;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Run with {@code -Dforage.regenerate} to rewrite the scripts from their generators. */
class ShippedScriptsTest {
  private static final Path SCRIPTS = Path.of("../../scripts");
  private static final Map<String, String> GENERATED = new HashMap<>();

  @BeforeAll
  static void generate() throws IOException {
    GENERATED.put("hive/resources.hql", HiveScript.resources());
    JobFamily.all().forEach(family -> GENERATED.putAll(family.shippedScripts()));
    GENERATED.putAll(Workflows.around(GENERATED));
    if (System.getProperty("forage.regenerate") != null) {
      for (Map.Entry<String, String> script : GENERATED.entrySet()) {
        Path file = SCRIPTS.resolve(script.getKey());
        Files.createDirectories(file.getParent());
        Files.writeString(file, script.getValue());
      }
    }
  }

  @Test
  void shippedScriptsAreWhatTheirGeneratorsWrite() {
    assertThat(GENERATED)
        .allSatisfy(
            (path, text) ->
                assertThat(SCRIPTS.resolve(path))
                    .as("%s (rewrite it with -Dforage.regenerate)", path)
                    .usingCharset("UTF-8")
                    .hasContent(text));
  }

  @Test
  void noScriptOutlivesItsGenerator() throws IOException {
    try (Stream<Path> files = Files.walk(SCRIPTS, 2)) {
      assertThat(files.map(file -> SCRIPTS.relativize(file).toString().replace('\\', '/')))
          .filteredOn(path -> path.matches("(pig|hive)/(?!register).*\\.(pig|hql)"))
          .isSubsetOf(GENERATED.keySet());
    }
  }
}
