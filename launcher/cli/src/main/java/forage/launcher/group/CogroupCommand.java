package forage.launcher.group;

import forage.core.group.CogroupSpec;
import forage.core.options.InMapper;
import forage.core.options.OnBadValue;
import forage.core.options.Options;
import forage.core.table.TableOptions;
import forage.launcher.command.Flags;
import forage.launcher.command.Job;
import forage.launcher.command.JobCommand;
import forage.launcher.command.UsageException;
import forage.launcher.output.Rows;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.Sink;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code forage cogroup}. */
@Command(
    name = "cogroup",
    description = "Groups several inputs by a key, and aggregates each into one row for the key.")
final class CogroupCommand extends JobCommand {
  @Mixin private final InputFlags inputFlags = new InputFlags();

  @Option(
      names = "--by",
      paramLabel = "NAME.COLUMN,...",
      description =
          "An input's key columns. Give it for every input, or for none to get one group.")
  private List<String> keys = new ArrayList<>();

  @Option(
      names = "--inner",
      paramLabel = "NAME",
      description = "Drops the groups in which this input has no row. Repeat it for more.")
  private List<String> inner = new ArrayList<>();

  @Option(
      names = "--select",
      required = true,
      arity = "1..*",
      paramLabel = "MAPPING",
      description =
          "A column of the result: name=FUNCTION(input.column)[:type], with EMPTY, AVG, COUNT, SUM,"
              + " MIN or MAX. EMPTY of a key column is the key.")
  private List<String> mappings = new ArrayList<>();

  /** The shared flags would give all inputs one schema, so this command declares its own. */
  @Override
  protected boolean readsTables() {
    return false;
  }

  @Override
  protected void declare(Flags flags) {
    flags.sink(Sink.MAIN, "--output");
    flags.option(OnBadValue.OPTION).option(CogroupSpec.MAX_MEMORY_MB).option(InMapper.OPTION);
    flags.optionAs(TableOptions.KIND, "--format");
    flags.options(TableOptions.ALL.stream().filter(each -> each != TableOptions.SCHEMA).toList());
  }

  @Override
  protected void check() {
    if (!printsScript()) {
      inputFlags.refuseScriptFlags();
    }
    List<String> names = inputFlags.inputs().stream().map(GivenInput::name).toList();
    UsageException.checking(
        () -> {
          spec().checkInputs(names);
          return names;
        });
  }

  private CogroupSpec spec() {
    List<String> settings =
        List.of(
            CogroupSpec.BY.name() + "=" + String.join(",", keys),
            CogroupSpec.INNER.name() + "=" + String.join(",", inner));
    return new CogroupSpec(mappings, Options.parse(CogroupSpec.OPTIONS, settings));
  }

  @Override
  protected Generator generator() {
    return new CogroupJob(
        spec(), inputFlags.inputs().stream().map(input -> input.asTable(engine())).toList());
  }

  @Override
  protected Arguments scriptArguments() {
    Arguments arguments = arguments();
    for (GivenInput input : inputFlags.inputs()) {
      arguments = input.describeTable(arguments, engine());
    }
    return arguments;
  }

  @Override
  protected void run(Job job) {
    CogroupSpec spec = spec();
    List<LocalInput> files =
        inputFlags.inputs().stream()
            .map(input -> UsageException.checking(() -> new LocalInput(input, spec, arguments())))
            .toList();
    OnBadValue onBadValue = arguments().get(OnBadValue.OPTION);
    List<JobInput> staged = files.stream().map(file -> file.stage(job, files, onBadValue)).toList();
    CogroupJob cogroup = UsageException.checking(() -> new CogroupJob(spec, staged));
    Rows result = job.expect(Sink.MAIN, cogroup.written()).map(cogroup.result(), row -> row);
    job.run(cogroup);
    job.deliver(Sink.MAIN, result);
  }
}
