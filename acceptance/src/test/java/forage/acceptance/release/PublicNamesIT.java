package forage.acceptance.release;

import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.Project;
import java.io.IOException;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PublicNamesIT {
  @ParameterizedTest
  @MethodSource("forage.acceptance.release.Release#all")
  void noReleasedNameIsGone(Release release) throws IOException {
    Set<String> today = new PublicNames(Project.home()).offered();
    assertThat(release.read("names.txt").lines().filter(name -> !today.contains(name)))
        .as("The names of %s that are gone", release.version())
        .isEmpty();
  }
}
