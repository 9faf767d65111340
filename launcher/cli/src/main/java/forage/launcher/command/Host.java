package forage.launcher.command;

import forage.launcher.engine.Engine;
import forage.launcher.engine.EngineKind;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a call gets from the program that makes it.
 *
 * @param temp the folder for scratch files, and for the log of a failed job
 * @param engines running engines to borrow; without them a call starts and ends its own
 */
public record Host(
    PrintWriter out, PrintWriter err, Path temp, Optional<Function<EngineKind, Engine>> engines) {
  public static Host of(PrintWriter out, PrintWriter err) {
    return new Host(out, err, Path.of(System.getProperty("java.io.tmpdir")), Optional.empty());
  }

  public Host withEngines(Function<EngineKind, Engine> running) {
    return new Host(out, err, temp, Optional.of(running));
  }

  public Host withTemp(Path folder) {
    return new Host(out, err, folder, engines);
  }
}
