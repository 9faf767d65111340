package forage.launcher.script;

import static forage.core.ForageException.quote;
import static java.util.stream.Collectors.joining;

import forage.core.ForageException;
import forage.core.options.Option;
import forage.core.script.PigText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A script in Pig Latin. */
public final class PigScript extends Script {
  private static final Pattern HCAT_LOADER = Pattern.compile("[\\w.]*\\bHCatLoader\\b.*");
  private static final Pattern HCAT_STORER =
      Pattern.compile("([\\w.]*\\bHCatStorer)\\s*(?:\\(\\s*(.*?)\\s*\\))?");

  private static final String USAGE =
      "Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE";

  private static final String OPEN_USAGE =
      USAGE
          + ", and a -p for each parameter that you set. A table is a folder, named without a final"
          + " slash, and a partition is its sub-folder name=value[/name=value]. For HCatalog's"
          + " tables, use the launcher's --print-script.";

  private final List<String> declarations = new ArrayList<>();
  private final List<PigFolder> outputs = new ArrayList<>();
  private final List<PigFolder> scratches = new ArrayList<>();
  private final List<Value> kept = new ArrayList<>();

  /** Starts a script whose header opens with its purpose. */
  public PigScript(Arguments arguments, String purpose) {
    super(arguments, purpose);
  }

  @Override
  public String literal(Value value) {
    return value.open() ? "'" + value.text() + "'" : PigText.literal(value.text());
  }

  @Override
  public String identifier(Option<?> parameter) {
    return named(parameter, PigText::identifier);
  }

  /** An argument for a macro that says {@code '$argument'}. */
  public String macroArgument(Value value) {
    return macroArgument(value, 1);
  }

  /** An argument that is handed on through {@code depth} macros in all. */
  public String macroArgument(Value value, int depth) {
    return value.open() ? literal(value) : PigText.macroArgument(value.text(), depth);
  }

  /**
   * Options as one argument of a macro, which takes them apart at semicolons.
   *
   * @param fixed settings of the script's own, as {@code name=value}
   */
  public String macroOptions(List<? extends Option<?>> options, List<String> fixed) {
    List<String> settings = new ArrayList<>();
    for (Option<?> option : options) {
      if (arguments().isOpen() || arguments().has(option)) {
        String setting = optional(option).prefixed(option.name() + "=").text();
        if (setting.contains(";")) {
          throw new ForageException(
              "Pig's macros cannot take the semicolon in " + quote(setting) + ".");
        }
        settings.add(setting);
      }
    }
    settings.addAll(fixed);
    return macroArgument(new Value(String.join("; ", settings), arguments().isOpen()));
  }

  /** The folder of the source's partition, or of its whole table. */
  public Value location(Source source) {
    return folder(value(source.table()), source.partition());
  }

  /** Imports a file of macros from the jar, such as {@code forage/sparse.pig}. */
  public void importMacros(String path) {
    declarations.add("IMPORT " + PigText.literal(path) + ";");
  }

  /** Names a function, above the script's statements. The arguments are literals. */
  public void define(String alias, String className, List<String> constructorArguments) {
    declarations.add("DEFINE " + alias + " " + Layout.call(className, constructorArguments) + ";");
  }

  /**
   * Loads the source's folder with a function that knows its fields, whatever the source's loader.
   */
  public void load(String alias, Source source, String function) {
    refuseComma(source);
    add("%s;", statement(alias + " = LOAD " + literal(location(source)), "USING " + function));
  }

  /** Loads the source's partition, or its whole table, as a relation. */
  public void load(String alias, Source source) {
    Value table = value(source.table());
    String loader = code(source.loader());
    boolean hasSchema =
        arguments().isOpen()
            || loader.equals(Source.PIG_STORAGE)
            || arguments().find(source.schema()).isPresent();
    String using = "USING " + loader + (hasSchema ? " AS (" + code(source.schema()) + ")" : "");
    if (!HCAT_LOADER.matcher(loader).matches()) {
      refuseComma(source);
      add("%s;", statement(alias + " = LOAD " + literal(location(source)), using));
      return;
    }
    String filter =
        source
            .partition()
            .flatMap(arguments()::find)
            .map(p -> p.print(" AND ", PigScript::comparison))
            .map(condition -> "\n" + alias + " = FILTER " + alias + " BY " + condition + ";")
            .orElse("");
    add("%s;%s", statement(alias + " = LOAD " + literal(table), using), filter);
  }

  private void refuseComma(Source source) {
    String partition = source.partition().map(arguments()::text).orElse("");
    if (partition.contains(",")) {
      throw new ForageException(
          "Pig cannot load the folder " + quote(partition) + ", since a comma separates paths.");
    }
  }

  /**
   * Stores a relation in place of the sink's partition, or of its whole table. No folder is
   * replaced before the whole script has succeeded, so an output may be an input too.
   *
   * @return where the rows lie from the next {@code exec} until the script's last statement
   */
  public Value store(String alias, Sink sink) {
    return store(alias, sink, code(sink.storer()));
  }

  /** As {@link #store}, for a relation of lines of text, whatever the sink's storer. */
  public Value storeLines(String alias, Sink sink) {
    return store(alias, sink, Source.PIG_STORAGE);
  }

  /** Has the script refuse an output that would replace this input. */
  public void keep(Source source) {
    kept.add(location(source));
  }

  /** Stores lines of text in a folder that is the script's own, in place of an earlier run's. */
  public void storeScratch(String alias, Value folder) {
    PigFolder scratch = new PigFolder(folder, folder, folder);
    if (scratch.isReplaceable()) {
      scratches.add(scratch);
    }
    add("STORE %s INTO %s USING PigStorage();", alias, literal(folder));
  }

  private Value store(String alias, Sink sink, String function) {
    Value table = value(sink.table());
    String storer = function;
    Optional<Partition> partition = sink.partition().flatMap(arguments()::find);
    Matcher catalog = HCAT_STORER.matcher(storer);
    Value written = table;
    if (catalog.matches()) {
      storer = catalogStorer(catalog, partition);
    } else {
      PigFolder output =
          new PigFolder(table, folder(table, sink.partition()), pending(table, sink));
      outputs.add(output);
      written = output.written();
      if (!output.isReplaceable()) {
        refuseLifecycle("for a path that Grunt's commands cannot name");
        comment("Grunt's commands cannot name this path, so it must not exist yet.");
      }
    }
    add("%s;", statement("STORE " + alias + " INTO " + literal(written), "USING " + storer));
    return written;
  }

  private String catalogStorer(Matcher storer, Optional<Partition> partition) {
    refuseLifecycle("through HCatStorer");
    if (partition.isEmpty()) {
      return storer.group();
    }
    if (storer.group(2) != null && !storer.group(2).isEmpty()) {
      throw new ForageException(
          "the output partition becomes HCatStorer's argument, so give it none of its own.");
    }
    for (Partition.Level level : partition.get().levels()) {
      if (level.value().contains(",") || level.value().contains("=")) {
        throw new ForageException("HCatStorer cannot take the value " + quote(level.value()) + ".");
      }
    }
    return storer.group(1) + "(" + PigText.literal(partition.get().print(",")) + ")";
  }

  private void refuseLifecycle(String how) {
    if (arguments().has(Resources.LIFECYCLE)) {
      throw new ForageException("Pig cannot record a lifecycle " + how + ". Leave it out.");
    }
  }

  private Value folder(Value table, Optional<Option<Partition>> partition) {
    return below(table, partition, "/");
  }

  /** Beside the table, not in it, where a reader of the whole table would find it. */
  private Value pending(Value table, Sink sink) {
    Value pending = new Value(withoutFinalSlash(table) + ".pending", table.open());
    return below(pending, sink.partition(), "-");
  }

  private Value below(Value table, Optional<Option<Partition>> parameter, String separator) {
    Optional<String> levels =
        table.open()
            ? parameter.map(partition -> optional(partition).text())
            : parameter.flatMap(arguments()::find).map(partition -> partition.folders(separator));
    return new Value(
        withoutFinalSlash(table) + levels.map(text -> separator + text).orElse(""), table.open());
  }

  private static String withoutFinalSlash(Value path) {
    return path.text().replaceAll("(?<=[^/])/+$", "");
  }

  private static String comparison(String name, String value) {
    return PigText.identifier(name) + " == " + PigText.literal(value);
  }

  private static String statement(String start, String using) {
    return start + (start.length() + using.length() < 99 ? " " : "\n    ") + using;
  }

  @Override
  public String text() {
    String settings = settings();
    List<PigFolder> replaced = outputs.stream().filter(PigFolder::isReplaceable).toList();
    String ending =
        replaced.isEmpty() ? "" : PigFolder.replace(replaced, optional(Resources.LIFECYCLE));
    return paragraphs(
        header(arguments().isOpen() ? OPEN_USAGE : USAGE, "Optional:"),
        defaults(),
        Stream.concat(Stream.of("REGISTER '$forageJar';"), declarations.stream())
            .collect(joining("\n")),
        settings,
        PigFolder.check(replaced, kept),
        PigFolder.clear(Stream.concat(replaced.stream(), scratches.stream()).toList()),
        body(),
        ending);
  }

  private String defaults() {
    return uses().stream()
        .filter(use -> arguments().isOpen() && !use.required())
        .map(
            use ->
                "\n%default "
                    + use.parameter().name()
                    + (" '" + use.fallback().replace("'", "\\'") + "'"))
        .collect(joining("", "%default forageJar 'forage-pig.jar'", ""));
  }

  private String settings() {
    List<String> lines = new ArrayList<>();
    if (arguments().isOpen()) {
      lines.add(commented("Without a value, SET only shows the site's setting."));
    }
    set(lines, Resources.CORE_NUM, "default_parallel");
    set(
        lines,
        Resources.MEM_SIZE_PER_CORE,
        "mapreduce.map.memory.mb",
        "mapreduce.reduce.memory.mb",
        "tez.task.resource.memory.mb");
    return String.join("\n", lines);
  }

  private void set(List<String> lines, Option<Long> parameter, String... keys) {
    String value = optional(parameter).text();
    if (!value.isEmpty()) {
      Stream.of(keys).forEach(key -> lines.add("SET " + key + " " + value + ";"));
    }
  }

  @Override
  boolean suppliesDefaults() {
    return true;
  }

  @Override
  String variable(String name) {
    return "$" + name;
  }

  @Override
  String commented(String text) {
    return PigText.comment(text);
  }
}
