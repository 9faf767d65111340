package forage.launcher.command;

import forage.core.table.TableOptions;
import forage.jobs.parameter.Arguments;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** A sub-command. Whatever it throws becomes a few lines and an exit status. */
@Command(sortOptions = false, abbreviateSynopsis = true)
public abstract class LauncherCommand {
  private final Flags flags = new Flags();
  private final Flags inputFlags = new Flags();

  private final String name;
  private final List<String> description;

  protected LauncherCommand(String name, String... description) {
    this.name = name;
    this.description = List.of(description);
  }

  /** Adds the flags that stand for declared options. Others are picocli's annotated fields. */
  protected void declare(Flags flags) {}

  /** Whether the command takes the flags that say how to read a table's files. */
  protected boolean readsTables() {
    return true;
  }

  /** Does the work, and returns the exit status. Output files appear once it has returned. */
  protected abstract int execute(Session session);

  /** The values of the declared flags. */
  protected final Arguments arguments() {
    return flags.arguments();
  }

  /** How to read the input files. */
  protected final TableOptions tableOptions() {
    return TableOptions.parse(inputArguments().settings(TableOptions.ALL));
  }

  final Arguments inputArguments() {
    return inputFlags.arguments();
  }

  final Flags flags() {
    return flags;
  }

  /** Makes a sub-command from a class that extends this one. */
  public static CommandLine commandLine(Class<?> type) {
    CommandLine line = new CommandLine(type);
    LauncherCommand command = line.getCommand();
    CommandSpec spec = line.getCommandSpec();
    command.declare(command.flags);
    spec.name(command.name).usageMessage().description(command.description.toArray(String[]::new));
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Shows this help.").build());
    if (command.readsTables()) {
      command.inputFlags.optionAs(TableOptions.KIND, "format").options(TableOptions.ALL);
      command.inputFlags.addTo(spec, "Reading the input:");
    }
    command.flags.addTo(spec);
    return line;
  }

  /** Runs the sub-command that a call names, or shows the help that it asks for. */
  public static int dispatch(ParseResult call, Host host) {
    Integer helped = CommandLine.executeHelpRequest(call);
    if (helped != null) {
      return helped;
    } else if (!call.hasSubcommand()) {
      call.commandSpec().commandLine().usage(host.err());
      return ExitCode.USAGE;
    }
    CommandSpec spec = call.subcommand().commandSpec();
    return ((LauncherCommand) spec.userObject()).call(spec.qualifiedName(), host);
  }

  private int call(String name, Host host) {
    try (Session session = new Session(host)) {
      try {
        int status = execute(session);
        session.finish();
        return status;
      } catch (RuntimeException | OutOfMemoryError e) {
        if (!session.isInterrupted()) {
          Failures.print(host.err(), name, Failures.explain(e, session, flags, inputFlags));
        }
        return Failures.isWrongCall(e) ? ExitCode.USAGE : ExitCode.SOFTWARE;
      }
    }
  }
}
