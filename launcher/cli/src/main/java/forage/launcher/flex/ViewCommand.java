package forage.launcher.flex;

import forage.core.ForageException;
import forage.core.flex.keys.KeysTable;
import forage.core.flex.keys.ViewText;
import forage.core.options.Options;
import forage.launcher.command.Flags;
import forage.launcher.command.LauncherCommand;
import forage.launcher.command.Session;
import forage.launcher.command.UsageException;
import forage.launcher.script.Arguments;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

@Command(
    name = "flex-view",
    description = "Prints the HiveQL or Pig Latin that shows a table's records as typed columns.")
final class ViewCommand extends LauncherCommand {
  @Override
  protected void declare(Flags flags) {
    flags.option(KeysInput.FILE).option(ViewText.LANGUAGE, "--engine").options(ViewText.OPTIONS);
  }

  @Override
  protected boolean readsTables() {
    return false;
  }

  @Override
  protected int execute(Session session) {
    Arguments given = arguments();
    List<String> settings =
        ViewText.OPTIONS.stream()
            .filter(given::has)
            .map(option -> option.name() + "=" + given.text(option))
            .toList();
    ViewText text =
        UsageException.checking(() -> new ViewText(Options.parse(ViewText.OPTIONS, settings)));
    KeysTable keys = KeysInput.read(given.get(KeysInput.FILE));
    if (keys.rows().isEmpty()) {
      throw new ForageException(given.get(KeysInput.FILE) + " has no keys to make columns of.");
    }
    session.out().print(text.write(keys));
    text.warning(keys).ifPresent(warning -> session.progress("Warning: " + warning));
    return ExitCode.OK;
  }
}
