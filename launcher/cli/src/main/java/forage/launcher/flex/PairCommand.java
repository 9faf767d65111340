package forage.launcher.flex;

import forage.launcher.command.Flags;
import forage.launcher.command.Job;
import forage.launcher.command.JobCommand;
import forage.launcher.script.Arguments;
import forage.launcher.script.Source;
import java.util.List;
import picocli.CommandLine.Parameters;

/** A job over an approved keys table and a newer one. */
abstract class PairCommand extends JobCommand {
  @Parameters(
      index = "0",
      paramLabel = "OLD_KEYS",
      description = "The file of the approved keys table. With --print-script, the table.")
  private String oldKeys = "";

  @Parameters(index = "1", paramLabel = "NEW_KEYS", description = "The same for the newer one.")
  private String newKeys = "";

  @Override
  protected void declare(Flags flags) {
    for (Source source : List.of(KeysTables.OLD, KeysTables.NEW)) {
      source.parameters().stream()
          .filter(parameter -> !parameter.equals(source.table()))
          .forEach(flags::scriptOption);
    }
  }

  @Override
  protected final boolean readsTables() {
    return false;
  }

  @Override
  protected final Arguments scriptArguments() {
    return arguments().with(KeysTables.OLD.table(), oldKeys).with(KeysTables.NEW.table(), newKeys);
  }

  final void stagePair(Job job) {
    KeysInput.stage(job, KeysTables.OLD, oldKeys);
    KeysInput.stage(job, KeysTables.NEW, newKeys);
  }
}
