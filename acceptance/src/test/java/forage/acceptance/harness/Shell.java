package forage.acceptance.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs commands as a user would type them. */
public final class Shell {
  private Shell() {}

  /** A new folder that has Forage's scripts, as the project's own does. */
  public static Path withScripts() throws IOException {
    Path folder = Project.newFolder("shell");
    Files.createSymbolicLink(folder.resolve("scripts"), Project.file("scripts"));
    return folder;
  }

  /** Stops at the first command that fails. */
  public static Outcome run(Path folder, String commands) throws IOException, InterruptedException {
    Path streams = Project.newFolder("streams");
    Process shell =
        new ProcessBuilder("sh", "-ec", commands)
            .directory(folder.toFile())
            .redirectOutput(streams.resolve("out").toFile())
            .redirectError(streams.resolve("err").toFile())
            .start();
    try {
      assertThat(shell.waitFor(20, TimeUnit.MINUTES)).as("ended: %s", commands).isTrue();
    } finally {
      shell.descendants().forEach(ProcessHandle::destroy);
      shell.destroy();
    }
    return new Outcome(
        shell.exitValue(),
        Files.readString(streams.resolve("out")),
        Files.readString(streams.resolve("err")));
  }
}
