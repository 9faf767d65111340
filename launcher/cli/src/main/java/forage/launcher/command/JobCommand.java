package forage.launcher.command;

import static java.util.stream.Collectors.joining;

import forage.core.options.ColumnSpec;
import forage.core.script.PigText;
import forage.core.table.TableOptions;
import forage.launcher.engine.EngineKind;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.Resources;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A sub-command that runs a generated script on local files, or prints it for a cluster. */
public abstract class JobCommand extends LauncherCommand {
  @Option(names = "--engine", paramLabel = "pig|hive", description = "Where it runs. Default: pig")
  private EngineKind engine = EngineKind.PIG;

  @Option(
      names = "--print-script",
      description = "Prints the job's script for a cluster's tables, and runs nothing.")
  private boolean printScript;

  @Option(names = "--overwrite", description = "Replaces output files that exist.")
  private boolean overwrite;

  @Mixin private final EngineFlags engineFlags = new EngineFlags();

  /** The job's scripts, in the variant that the call asks for. */
  protected abstract Generator generator();

  /** Stages the inputs, runs the script and delivers its results. */
  protected abstract void run(Job job);

  /** Checks the flags against each other, before a script is printed or run. */
  protected void check() {}

  /** The values of a printed script's parameters. By default they are the flags' own. */
  protected Arguments scriptArguments() {
    return arguments();
  }

  protected final EngineKind engine() {
    return engine;
  }

  protected final boolean printsScript() {
    return printScript;
  }

  @Override
  final void declareShared(Flags flags) {
    flags.options(List.of(Resources.CORE_NUM, Resources.MEM_SIZE_PER_CORE, Resources.LIFECYCLE));
    flags.scriptOption(Resources.CREATE_TABLES);
  }

  @Override
  protected final int execute(Session session) {
    check();
    if (printScript) {
      session.out().print(UsageException.checking(this::script));
      return ExitCode.OK;
    }
    Arguments given = arguments();
    engineFlags.check();
    refuseScriptOptions(given);
    for (Sink sink : flags().sinks()) {
      given.find(sink.table()).ifPresent(file -> session.reserve(Path.of(file), overwrite));
    }
    if (given.has(Resources.LIFECYCLE)) {
      session.progress("A local file has no lifecycle. Only a printed script records one.");
    }
    Job job = new Job(session, engine, engineFlags, given, tableOptions());
    run(job);
    return job.status();
  }

  private void refuseScriptOptions(Arguments given) {
    flags().scriptOptions().stream()
        .filter(given::has)
        .findFirst()
        .ifPresent(
            option -> {
              throw new UsageException(
                  flags().nameOf(option.name())
                      + " is for a cluster's tables, so it needs --print-script.");
            });
  }

  private String script() {
    Arguments arguments = scriptArguments();
    if (engine == EngineKind.HIVE) {
      return generator().hive(arguments);
    }
    List<ColumnSpec> schema = inputArguments().find(TableOptions.SCHEMA).orElse(List.of());
    if (flags().sources().contains(Source.MAIN) && !arguments.has(Source.MAIN.schema())) {
      String fields = schema.stream().map(JobCommand::pigField).collect(joining(", "));
      arguments = arguments.with(Source.MAIN.schema(), fields);
    }
    return generator().pig(arguments);
  }

  private static String pigField(ColumnSpec column) {
    return PigText.identifier(column.key())
        + column.type().map(type -> ":" + type.pigName()).orElse(":chararray");
  }
}
