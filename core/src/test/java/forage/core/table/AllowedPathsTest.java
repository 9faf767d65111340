package forage.core.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AllowedPathsTest extends TableFixture {
  private final Configuration site = new Configuration(false);

  @BeforeEach
  void makeFolders() throws IOException {
    write("open/a.csv", "k\n1\n");
    write("open-not/b.csv", "k\n2\n");
    write("closed/c.csv", "k\n3\n");
    Files.createDirectory(folder.resolve("open/parts"));
    Files.createSymbolicLink(folder.resolve("open/parts/link.csv"), folder.resolve("closed/c.csv"));
    Files.createSymbolicLink(folder.resolve("open/out"), folder.resolve("closed"));
    Files.createSymbolicLink(folder.resolve("open/in.csv"), folder.resolve("open/a.csv"));
    site.set(AllowedPaths.PROPERTY, folder + "/other , " + folder + "/open/");
  }

  private SideFile declare(String path, boolean required) {
    return SideFile.of(path, () -> new Configuration(false), AllowedPaths.of(site, required));
  }

  @ParameterizedTest
  @ValueSource(strings = {"open/a.csv", "open/a*", "open/in.csv", "closed/../open/a.csv"})
  void aPathThatLeadsIntoAListedFolderOpens(String path) {
    assertThat(declare(folder + "/" + path, true).list().files()).hasSize(1);
    assertThat(declare("file://" + folder + "/" + path, true).list().files()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "closed/c.csv",
        "closed/absent.csv",
        "open-not/b.csv",
        "open/../closed/c.csv",
        "open/{../closed/c.csv,x}",
        "open/\\.\\./closed/*",
        "open*/b.csv",
        "*/c.csv",
        "{open,closed}/*.csv",
        "open/out/c.csv",
        "open/ou*/*",
        "open/parts",
        "open/parts/*"
      })
  void anyOtherIsRefusedAsSoonAsItIsDeclared(String path) {
    assertRefused(
        () -> declare(folder + "/" + path, false), "may not be opened", "forage.allowed.paths");
  }

  @Test
  void aRelativePathIsRefused() {
    assertRefused(() -> declare("a.csv", false), "full path");
  }

  @Test
  void noListMeansEveryFolderUnlessOneIsRequired() {
    site.unset(AllowedPaths.PROPERTY);
    assertThat(declare(folder + "/closed", false).list().files()).hasSize(1);
    assertRefused(() -> declare(folder + "/open/a.csv", true), "lists none");
  }

  @Test
  void theListTakesNoVariables() {
    site.set("root", folder.toString());
    site.set(AllowedPaths.PROPERTY, "${root}/closed");
    assertRefused(() -> declare(folder + "/closed/c.csv", false), "may not be opened");
  }
}
