package forage.acceptance.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import forage.acceptance.harness.Project;
import forage.acceptance.harness.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Forage as users get it. */
class DistributionIT {
  private static final String NAME = "forage-" + System.getProperty("forage.version");
  private static final String JOB =
      "scripts/forage triple-to-kv --input scripts/examples/sparse/triples.csv --id id --key word --value n";

  @Test
  void theArchiveRunsAnywhereWithoutTheSource() throws IOException, InterruptedException {
    Path folder = Files.createDirectory(Project.newFolder("unpacked").resolve("a b"));
    Files.copy(Project.file("target/" + NAME + ".tar.gz"), folder.resolve("archive"));
    Shell.run(folder, "tar xzf archive; rm archive").succeeded();
    Path home = folder.resolve(NAME);
    assertThat(folder.toFile().list()).containsExactly(NAME);
    assertThat(home.toFile().list())
        .containsExactlyInAnyOrder(
            "LICENSE", "README.md", "THIRD-PARTY-NOTICES.md", "docs", "lib", "scripts");

    String cache = "export XDG_CACHE_HOME=\"$PWD/../cache\"\n";
    assertThat(Shell.run(home, cache + JOB).succeeded().out()).contains("1:10,2:20,3:30");
    Shell.run(home, "scripts/oozie/assemble daily ../daily").succeeded();
    assertThat(folder.resolve("daily/triple-to-kv/lib/forage-pig.jar"))
        .hasSameBinaryContentAs(home.resolve("lib/forage-pig.jar"));
  }

  /** It is the last commit that is cloned, and not the working tree. */
  @Test
  void aCloneBuildsItselfInAPathWithASpace() throws IOException, InterruptedException {
    assumeTrue(Files.exists(Project.file(".git")), "The source did not come from git.");
    Path folder = Project.newFolder("clone");
    Shell.run(folder, "git clone --quiet '" + Project.home().toUri() + "' 'a b'").succeeded();
    assertThat(Shell.run(folder.resolve("a b"), JOB).succeeded().out()).contains("1:10,2:20,3:30");
  }
}
