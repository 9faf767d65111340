package forage.launcher.command;

import static forage.core.ForageException.printable;
import static java.util.stream.Collectors.joining;

import forage.core.ForageException;
import forage.core.table.TableOptions;
import forage.launcher.engine.ScriptException;
import forage.launcher.script.Arguments;
import forage.launcher.script.MissingParameterException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** A sub-command. Whatever it throws becomes a few lines and an exit status. */
@Command(sortOptions = false, abbreviateSynopsis = true)
public abstract class LauncherCommand {
  private final Flags flags = new Flags();
  private final Flags inputFlags = new Flags();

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
    Arguments given = inputArguments();
    return TableOptions.parse(
        TableOptions.ALL.stream()
            .filter(given::has)
            .map(option -> option.name() + "=" + given.text(option))
            .toArray(String[]::new));
  }

  final Arguments inputArguments() {
    return inputFlags.arguments();
  }

  final Flags flags() {
    return flags;
  }

  /** Adds the flags that a whole kind of command has, after the command's own. */
  void declareShared(Flags flags) {}

  /** Makes a sub-command from a class that extends this one. */
  public static CommandLine commandLine(Class<?> type) {
    CommandLine line = new CommandLine(type);
    LauncherCommand command = line.getCommand();
    CommandSpec spec = line.getCommandSpec();
    command.declare(command.flags);
    command.declareShared(command.flags);
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Shows this help.").build());
    if (command.readsTables()) {
      command.inputFlags.optionAs(TableOptions.KIND, "--format").options(TableOptions.ALL);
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
          print(host.err(), name, explain(e, session));
        }
        return isWrongCall(e) ? ExitCode.USAGE : ExitCode.SOFTWARE;
      }
    }
  }

  private static boolean isWrongCall(Throwable fault) {
    return fault instanceof UsageException
        || fault instanceof MissingParameterException
        || fault instanceof InvalidPathException;
  }

  private String explain(Throwable fault, Session session) {
    String message = String.valueOf(fault.getMessage());
    if (fault instanceof MissingParameterException missing) {
      return flags.nameOf(missing.name()) + " (" + missing.name() + ") is required.";
    } else if (fault instanceof ScriptException) {
      return withFlags(message) + session.keepLog(fault).map(log -> "\nLog: " + log).orElse("");
    } else if (fault instanceof ForageException || isWrongCall(fault)) {
      return withFlags(message);
    } else if (fault instanceof UncheckedIOException unchecked) {
      return describe(unchecked.getCause());
    } else if (fault instanceof OutOfMemoryError) {
      return "the launcher itself ran out of memory. Raise -Xmx in JAVA_TOOL_OPTIONS.";
    }
    return "this is a fault in Forage: "
        + fault
        + session.keepLog(fault).map(log -> "\nLog: " + log).orElse("");
  }

  /** Many of Java's file errors say what happened only by their class: AccessDeniedException. */
  private static String describe(IOException fault) {
    String kind = fault.getClass().getSimpleName().replaceFirst("(IO)?Exception$", "");
    return fault.getMessage()
        + (kind.isEmpty() ? "" : " (" + kind.replaceAll("\\B(?=[A-Z][a-z])", " ") + ")");
  }

  private String withFlags(String message) {
    String translations =
        Stream.of(inputFlags, flags)
            .flatMap(some -> some.translations(message))
            .collect(joining(", "));
    return message + (translations.isEmpty() ? "" : "\nAs a flag, " + translations + ".");
  }

  /** Reports a call that picocli could not parse. */
  public static int report(ParameterException fault) {
    CommandLine line = fault.getCommandLine();
    String name = line.getCommandSpec().qualifiedName();
    String guess =
        fault instanceof UnmatchedArgumentException unmatched
            ? unmatched.getSuggestions().stream()
                .findFirst()
                .map(meant -> "Did you mean " + meant + "? ")
                .orElse("")
            : "";
    print(line.getErr(), name, fault.getMessage() + "\n" + guess + "See " + name + " --help.");
    return ExitCode.USAGE;
  }

  private static void print(PrintWriter err, String name, String message) {
    (name + ": " + message).lines().forEach(line -> err.println(printable(line)));
  }
}
