package forage.launcher.flex;

import forage.core.ForageException;
import forage.core.flex.keys.KeysTable;
import forage.core.flex.keys.ViewText;
import forage.core.options.Options;
import forage.jobs.flex.FlexParameters;
import forage.jobs.parameter.Arguments;
import forage.launcher.command.Flags;
import forage.launcher.command.LauncherCommand;
import forage.launcher.command.Session;
import forage.launcher.command.UsageException;
import java.util.List;
import picocli.CommandLine.ExitCode;

/** {@code forage flex-view}. */
public final class ViewCommand extends LauncherCommand {
  public ViewCommand() {
    super(
        "flex-view",
        "Prints the HiveQL or Pig Latin that shows a table's records as typed columns.");
  }

  @Override
  protected void declare(Flags flags) {
    flags
        .option(FlexParameters.KEYS_FILE)
        .option(ViewText.LANGUAGE, "engine")
        .options(ViewText.OPTIONS);
  }

  @Override
  protected boolean readsTables() {
    return false;
  }

  @Override
  protected int execute(Session session) {
    Arguments given = arguments();
    List<String> settings = List.of(given.settings(ViewText.OPTIONS));
    ViewText text =
        UsageException.checking(() -> new ViewText(Options.parse(ViewText.OPTIONS, settings)));
    KeysTable keys = KeysInput.read(given.get(FlexParameters.KEYS_FILE));
    if (keys.rows().isEmpty()) {
      throw new ForageException(
          given.get(FlexParameters.KEYS_FILE) + " has no keys to make columns of.");
    }
    session.out().print(text.write(keys));
    text.warning(keys).ifPresent(warning -> session.progress("Warning: " + warning));
    return ExitCode.OK;
  }
}
