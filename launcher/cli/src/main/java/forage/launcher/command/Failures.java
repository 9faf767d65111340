package forage.launcher.command;

import static forage.core.ForageException.printable;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import forage.core.ForageException;
import forage.jobs.parameter.MissingParameterException;
import forage.launcher.engine.ScriptException;
import forage.launcher.output.FileErrors;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever ends a call into a few lines, in the terms of the command line. */
public final class Failures {
  private Failures() {}

  /** Reports a call that picocli could not parse, and returns the exit status. */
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

  static boolean isWrongCall(Throwable fault) {
    return fault instanceof UsageException
        || fault instanceof MissingParameterException
        || fault instanceof InvalidPathException;
  }

  static String explain(Throwable fault, Session session, Flags flags, Flags inputFlags) {
    String message = session.userNames().restoreIn(String.valueOf(fault.getMessage()));
    if (fault instanceof MissingParameterException missing) {
      return flags.nameOf(missing.name()) + " (" + missing.name() + ") is required.";
    } else if (fault instanceof ScriptException) {
      String advice = message.contains("OutOfMemoryError") ? "\nSet it with --heap-mb." : "";
      return withFlags(message, flags, inputFlags) + advice + log(fault, session);
    } else if (fault instanceof ForageException || isWrongCall(fault)) {
      return withFlags(message, flags, inputFlags);
    } else if (fault instanceof UncheckedIOException unchecked) {
      return FileErrors.describe(requireNonNull(unchecked.getCause()))
          + "\nScratch files go to "
          + session.temp()
          + ". Set TMPDIR for another folder.";
    } else if (fault instanceof OutOfMemoryError) {
      return "the launcher itself ran out of memory. Raise -Xmx in FORAGE_JAVA_OPTS.";
    }
    return "this is a fault in Forage: " + fault + log(fault, session);
  }

  static void print(PrintWriter err, String name, String message) {
    (name + ": " + message).lines().forEach(line -> err.println(printable(line)));
  }

  private static String log(Throwable fault, Session session) {
    return session.keepLog(fault).map(log -> "\nLog: " + log).orElse("");
  }

  /** The core's messages name options, so say which flags those are. */
  private static String withFlags(String message, Flags... known) {
    String translations =
        Stream.of(known).flatMap(some -> some.translations(message)).collect(joining(", "));
    return message + (translations.isEmpty() ? "" : "\nAs a flag, " + translations + ".");
  }
}
