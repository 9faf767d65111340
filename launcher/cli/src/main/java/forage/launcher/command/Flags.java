package forage.launcher.command;

import static forage.core.ForageException.quote;

import forage.core.options.Option;
import forage.launcher.script.Arguments;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgGroupSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Offers declared options as flags: {@code fooBar} is {@code --foo-bar}, with the same help. */
public final class Flags {
  private record Flag(Option<?> option, OptionSpec spec) {}

  private final Map<String, Flag> flags = new LinkedHashMap<>();
  private final List<OptionSpec> forScripts = new ArrayList<>();
  private final List<Source> sources = new ArrayList<>();
  private final List<Sink> sinks = new ArrayList<>();
  private @Nullable OptionSpec definitions;

  Flags() {}

  /** Adds an option's flag, and shorter names for it. */
  public Flags option(Option<?> option, String... aliases) {
    return optionAs(
        option,
        Stream.concat(Stream.of(aliases), Stream.of(flagOf(option.name())))
            .distinct()
            .toArray(String[]::new));
  }

  public Flags options(List<? extends Option<?>> options) {
    options.forEach(this::option);
    return this;
  }

  /** Adds an option under these names alone, where its own is taken. */
  public Flags optionAs(Option<?> option, String... names) {
    add(option, label(option), help(option), names);
    return this;
  }

  /** Adds an option that has a meaning only in a printed script. */
  public Flags scriptOption(Option<?> option) {
    if (!flags.containsKey(option.name())) {
      forScripts.add(add(option, label(option), help(option), flagOf(option.name())));
    }
    return this;
  }

  /** Adds a table to read: {@code alias} is short for its table name's flag. */
  public Flags source(Source source, String alias) {
    sources.add(source);
    return table(source.table(), "The file or folder", alias, source.parameters());
  }

  /** Adds a table to write. A job checks its file before it starts. */
  public Flags sink(Sink sink, String alias) {
    sinks.add(sink);
    return table(sink.table(), "The .csv, .tsv or .jsonl file", alias, sink.parameters());
  }

  /** Also takes every option added here as PAI spells it, {@code -Dname=value}. */
  public Flags paiSpelling() {
    definitions =
        OptionSpec.builder("-D")
            .type(String[].class)
            .paramLabel("name=value")
            .description("Any option in PAI's spelling: -DfooBar=1 is --foo-bar 1.")
            .build();
    return this;
  }

  private Flags table(Option<String> name, String file, String alias, List<Option<?>> parameters) {
    String help = name.help().replace("The table", file) + " With --print-script, the table.";
    add(name, "FILE", help, alias, flagOf(name.name()));
    parameters.forEach(this::scriptOption);
    return this;
  }

  private OptionSpec add(Option<?> option, String label, String help, String... names) {
    OptionSpec.Builder spec =
        OptionSpec.builder(names)
            .paramLabel(label)
            .description(help.replace("%", "%%").replace("${", "$${"));
    if (isSwitch(option)) {
      spec.type(Boolean.class).arity("0..1").fallbackValue("true");
    } else {
      spec.type(String.class).arity("1");
    }
    return flags.computeIfAbsent(option.name(), name -> new Flag(option, spec.build())).spec();
  }

  /** Shows the flags to picocli, those for printed scripts last. */
  void addTo(CommandSpec command) {
    flags.values().stream()
        .map(Flag::spec)
        .filter(spec -> !forScripts.contains(spec))
        .forEach(command::addOption);
    if (definitions != null) {
      command.addOption(definitions);
    }
    addSection(command, "Only with --print-script:", forScripts);
  }

  /** Shows all the flags to picocli under a heading of their own. */
  void addTo(CommandSpec command, String heading) {
    addSection(command, heading, flags.values().stream().map(Flag::spec).toList());
  }

  private static void addSection(CommandSpec command, String heading, List<OptionSpec> options) {
    if (!options.isEmpty()) {
      ArgGroupSpec.Builder section =
          ArgGroupSpec.builder()
              .validate(false)
              .order(command.argGroups().size())
              .heading("%n" + heading + "%n");
      options.forEach(section::addArg);
      command.addArgGroup(section.build());
    }
  }

  /** The checked values that the call gave. */
  Arguments arguments() {
    Map<String, String> given = new LinkedHashMap<>();
    flags.forEach(
        (name, flag) ->
            Optional.<Object>ofNullable(flag.spec().getValue())
                .ifPresent(value -> given.put(name, value.toString())));
    String[] defined = definitions == null ? null : definitions.getValue();
    for (String definition : defined == null ? new String[0] : defined) {
      String[] sides = definition.split("=", 2);
      if (sides.length < 2 || !flags.containsKey(sides[0])) {
        throw new UsageException(
            "-D takes name=value, not %s. The names are %s."
                .formatted(quote(definition), String.join(", ", flags.keySet())));
      } else if (given.put(sides[0], sides[1]) != null) {
        throw new UsageException("option " + sides[0] + " is given twice.");
      }
    }
    Arguments arguments = Arguments.none();
    for (Flag flag : flags.values()) {
      Arguments before = arguments;
      String value = given.getOrDefault(flag.option().name(), "");
      arguments = UsageException.checking(() -> before.with(flag.option(), value));
    }
    return arguments;
  }

  /** The options that mean nothing in a local run. */
  List<Option<?>> scriptOptions() {
    return flags.values().stream()
        .filter(flag -> forScripts.contains(flag.spec()))
        .<Option<?>>map(Flag::option)
        .toList();
  }

  List<Source> sources() {
    return sources;
  }

  List<Sink> sinks() {
    return sinks;
  }

  /** The usual flag of the option with this name. */
  String nameOf(String option) {
    Flag flag = flags.get(option);
    return flag == null ? flagOf(option) : flag.spec().names()[0];
  }

  /** For each option that a message of the core's mentions, "fooBar is --foo-bar". */
  Stream<String> translations(String message) {
    String unquoted = message.replaceAll("(?<!\\w)'[^']*'", "");
    return flags.keySet().stream()
        .filter(name -> mention(name).matcher(unquoted).find())
        .map(name -> name + " is " + nameOf(name));
  }

  /** A name that is an ordinary word counts only where it stands as an option. */
  private static Pattern mention(String name) {
    return name.equals(name.toLowerCase(Locale.ROOT))
        ? Pattern.compile("\\b(option|[Ss]et) " + name + "\\b|\\b" + name + "=")
        : Pattern.compile("\\b" + name + "\\b");
  }

  /** The flag of an option: {@code fooBar} is {@code --foo-bar}. */
  public static String flagOf(String name) {
    return "--" + name.replaceAll("(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
  }

  private static boolean isSwitch(Option<?> option) {
    return option.accepts().equals("true or false");
  }

  private static String label(Option<?> option) {
    if (isSwitch(option)) {
      return "BOOL";
    }
    return option.accepts().startsWith("a whole number") ? "N" : "TEXT";
  }

  private static String help(Option<?> option) {
    boolean plain = isSwitch(option) || option.accepts().equals("text");
    return option.help()
        + (plain ? "" : " It takes " + option.accepts().replaceFirst("\\.*$", "."))
        + (option.defaultText().isEmpty() ? "" : " Default: " + option.defaultText());
  }
}
