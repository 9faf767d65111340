package forage.launcher.command;

import static forage.core.ForageException.quote;
import static java.util.stream.Collectors.joining;

import forage.core.ForageException;
import forage.core.publish.JobTable;
import forage.launcher.engine.EngineKind;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs a user's own script. */
public final class RunCommand extends LauncherCommand {
  private static final char BYTE_ORDER_MARK = 0xFEFF;

  @Parameters(paramLabel = "FILE", description = "A .pig or .hql file, in UTF-8.")
  private Path file = Path.of("");

  @Option(
      names = {"-p", "--param"},
      paramLabel = "name=value",
      description = "A parameter in Pig, a hivevar in Hive. Repeat it for more.")
  private List<String> definitions = new ArrayList<>();

  @Mixin private final EngineFlags engineFlags = new EngineFlags();

  public RunCommand() {
    super(
        "run",
        "Runs your own Pig Latin or HiveQL, with Forage registered.",
        "Relative paths start at the current folder. Hive's tables last for this run only.");
  }

  @Override
  protected boolean readsTables() {
    return false;
  }

  @Override
  protected int execute(Session session) {
    EngineKind kind = kind();
    String script = script();
    Map<String, String> parameters = parameters();
    engineFlags.check(List.of(new JobTable(JobTable.Role.READS, file.toString(), List.of())));
    session.progress("Running " + file + " on " + kind.id());
    Map<String, Long> counters =
        engineFlags.engine(session, kind, UnaryOperator.identity()).stream(
            script, parameters, line -> session.out().println(harmless(line)));
    session.summary().addCounters(counters);
    return ExitCode.OK;
  }

  private EngineKind kind() {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".pig")) {
      return EngineKind.PIG;
    } else if (name.endsWith(".hql")) {
      return EngineKind.HIVE;
    }
    throw new UsageException(file + " must end in .pig or .hql, which chooses the engine.");
  }

  private String script() {
    if (!Files.isRegularFile(file)) {
      throw new UsageException("there is no file " + file + ".");
    }
    try {
      String text = Files.readString(file);
      return text.indexOf(BYTE_ORDER_MARK) == 0 ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw new ForageException(file + " is not UTF-8. Save it in that encoding.", e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Map<String, String> parameters() {
    Map<String, String> parameters = new HashMap<>();
    for (String definition : definitions) {
      String[] sides = definition.split("=", 2);
      if (sides.length < 2 || sides[0].isBlank()) {
        throw new UsageException("--param takes name=value, not " + quote(definition) + ".");
      } else if (parameters.put(sides[0], sides[1]) != null) {
        throw new UsageException("parameter " + quote(sides[0]) + " is given twice.");
      }
    }
    return parameters;
  }

  /** Keeps the tabs that separate Hive's columns. */
  private static String harmless(String line) {
    return Arrays.stream(line.split("\t", -1))
        .map(ForageException::printable)
        .collect(joining("\t"));
  }
}
