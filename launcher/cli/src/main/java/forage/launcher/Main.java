package forage.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import forage.launcher.command.Failures;
import forage.launcher.command.Host;
import forage.launcher.command.LauncherCommand;
import forage.launcher.command.RunCommand;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.Option;

/** The {@code forage} command. */
@Command(
    name = "forage",
    description = "Runs Forage's jobs on local files, or prints their scripts for a cluster.",
    synopsisSubcommandLabel = "COMMAND",
    footer = "%nThe exit status is 0, 1 for a failed job, or 2 for a wrong call.")
public final class Main {
  private static final int HELP_WIDTH = 100;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  private Main() {}

  public static void main(String[] arguments) {
    System.exit(run(Host.of(writer(FileDescriptor.out), writer(FileDescriptor.err)), arguments));
  }

  /** Runs one call in this JVM, and returns its exit status. */
  public static int run(Host host, String... arguments) {
    Stream<Class<?>> jobs = JobFamily.all().stream().flatMap(family -> family.commands().stream());
    return run(host, Stream.concat(jobs, Stream.of(RunCommand.class)).toList(), arguments);
  }

  /** As {@link #run(Host, String...)}, with these sub-commands. */
  public static int run(Host host, List<Class<?>> commands, String... arguments) {
    CommandLine forage = new CommandLine(new Main());
    commands.forEach(type -> forage.addSubcommand(LauncherCommand.commandLine(type)));
    forage
        .addSubcommand(new HelpCommand())
        .setOut(host.out())
        .setErr(host.err())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpWidth(HELP_WIDTH)
        .setUsageHelpLongOptionsMaxWidth(30)
        .setExecutionStrategy(call -> LauncherCommand.dispatch(call, host))
        .setParameterExceptionHandler((fault, ignored) -> Failures.report(fault));
    int status = forage.execute(arguments);
    if (host.out().checkError() && status == ExitCode.OK) {
      host.err().println("forage: standard output did not take all of the result.");
      status = ExitCode.SOFTWARE;
    }
    host.err().flush();
    return status;
  }

  /** Not System.out, whose encoding follows the locale and which hides a failed write. */
  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), true, UTF_8);
  }
}
