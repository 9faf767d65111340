package forage.jobs.script;

import static forage.core.ForageException.quote;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import forage.core.ForageException;
import forage.core.options.ColumnList;
import forage.core.options.OnBadValue;
import forage.core.options.Option;
import forage.core.publish.JobTable;
import forage.core.publish.JobTable.Content;
import forage.core.script.PigText;
import forage.jobs.parameter.Arguments;
import forage.jobs.parameter.Location;
import forage.jobs.parameter.Resources;
import forage.jobs.parameter.Sink;
import forage.jobs.parameter.Source;
import forage.jobs.parameter.TableUse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A script in Pig Latin. */
public final class PigScript extends Script {
  private static final String USAGE =
      "Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE";

  private static final String OPEN_USAGE =
      USAGE
          + ", and a -p for each parameter that you set. A table is a folder, and a partition is its"
          + " sub-folder name=value[/name=value]. Pig cuts a value at = or a space unless quotes reach it:"
          + " -p \"outputTablePartition='ds=2024-03-01'\". For HCatalog's tables, use the launcher's --print-script.";

  private static final Pattern WITH_FIELDS = Pattern.compile("(?i)\\bAS\\s*\\(");

  private final List<String> declarations = new ArrayList<>();

  /** The tables that are no folders. */
  private final Set<Option<String>> inCatalog = new HashSet<>();

  /** What each output holds, by the parameter that names it. */
  private final Map<Option<String>, Content> contents = new HashMap<>();

  PigScript(Arguments arguments, String purpose, List<TableUse> tables) {
    super(arguments, purpose, tables);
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
    return value.open() ? literal(value) : PigText.macroArgument(value.text());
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

  /** The folder of the partition, or of the whole table. */
  public Value location(Location location) {
    Value table = value(location.table());
    String folder = table.text().replaceAll("(?<=[^/])/+$", "");
    return new Value(
        folder + partition(location).map(levels -> "/" + levels.text()).orElse(""), table.open());
  }

  private Optional<Value> partition(Location location) {
    if (!location.isPartitioned(arguments())) {
      return Optional.empty();
    }
    return Optional.of(
        arguments().isOpen()
            ? optional(location.partition())
            : Value.of(arguments().get(location.partition()).folders()));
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
    String using = "USING " + loader + schema(source).map(" AS (%s)"::formatted).orElse("");
    if (!Hcatalog.loads(loader)) {
      refuseComma(source);
      add("%s;", statement(alias + " = LOAD " + literal(location(source)), using));
      return;
    }
    inCatalog.add(source.table());
    String filter =
        arguments()
            .find(source.partition())
            .map(Hcatalog::condition)
            .map(condition -> "\n" + alias + " = FILTER " + alias + " BY " + condition + ";")
            .orElse("");
    add("%s;%s", statement(alias + " = LOAD " + literal(table), using), filter);
  }

  /**
   * Loads the source as a relation of one tuple, {@code row}, so that Pig plans the job in a time
   * that is linear in the table's width.
   *
   * @param columns the parameters that name all the columns which the job reads, or none for all
   */
  public void loadRows(String alias, Source source, Option<?>... columns) {
    value(source.table()); // A script lists its parameters in the order of their use.
    String loader = code(source.loader());
    // Pig must see HCatalog's loader to filter its partitions, and a DEFINE takes no AS.
    if (Hcatalog.loads(loader) || WITH_FIELDS.matcher(loader).find()) {
      load(alias, source);
      add("%s = FOREACH %s GENERATE TOTUPLE(%s) AS row;", alias, alias, fields(columns));
      return;
    }
    String using = "Rows" + schema(source).map(" AS (row:(%s))"::formatted).orElse("");
    declarations.add("DEFINE Loader " + loader + ";");
    declarations.add(prose("Loads each row as one tuple, since Pig is slow to plan many fields."));
    List<String> strings = new ArrayList<>(List.of("'Loader'"));
    Stream.of(columns).forEach(list -> strings.add(literal(list)));
    define("Rows", "forage.pig.internal.RowLoader", strings);
    load(alias, source, using);
  }

  private String fields(Option<?>... columns) {
    return columns.length == 0
        ? "*"
        : Stream.of(columns)
            .flatMap(list -> ColumnList.parse(code(list)).stream())
            .map(column -> PigText.identifier(column.key()))
            .distinct()
            .collect(joining(", "));
  }

  /** The source's fields, unless its loader is to know them. */
  private Optional<String> schema(Source source) {
    boolean isDeclared =
        arguments().isOpen()
            || code(source.loader()).equals(Source.PIG_STORAGE)
            || arguments().find(source.schema()).isPresent();
    return isDeclared ? Optional.of(code(source.schema())) : Optional.empty();
  }

  private void refuseComma(Source source) {
    String partition = arguments().text(source.partition());
    if (partition.contains(",")) {
      throw new ForageException(
          "Pig cannot load the folder " + quote(partition) + ", since a comma separates paths.");
    }
  }

  /**
   * Stores a relation in place of the sink's partition, or of its whole table. No folder is
   * replaced before all of the script's outputs are whole.
   */
  public void store(String alias, Sink sink, Content content) {
    Optional<String> catalog = Hcatalog.storer(sink, arguments());
    if (catalog.isPresent()) {
      inCatalog.add(sink.table());
      add(
          "%s;",
          statement("STORE " + alias + " INTO " + literal(sink.table()), "USING " + catalog.get()));
      return;
    }
    contents.put(sink.table(), content);
    add("STORE %s INTO %s USING Publish;", alias, literal(location(sink)));
  }

  /** The strings that follow a table's name in the DEFINE of {@code Publish}. */
  private List<String> details(Location location) {
    List<String> details = new ArrayList<>();
    partition(location).ifPresent(levels -> details.add(setting(JobTable.PARTITION, levels)));
    if (location instanceof Sink sink) {
      Content content = requireNonNull(contents.get(sink.table()));
      if (content != Content.ROWS) {
        details.add(setting(JobTable.HOLDS, content));
      }
      if (content != Content.INDEX) {
        if (!code(sink.storer()).equals(Source.PIG_STORAGE)) {
          String name = sink.storer().name();
          String alias = Character.toUpperCase(name.charAt(0)) + name.substring(1);
          declarations.add("DEFINE " + alias + " " + code(sink.storer()) + ";");
          details.add(setting(JobTable.STORER, Value.of(alias)));
        }
        if (uses(OnBadValue.OPTION)) {
          details.addAll(options(OnBadValue.OPTION));
        }
      }
      details.addAll(options(JobTable.LIFECYCLE));
    }
    return details;
  }

  private static String statement(String start, String using) {
    return start + (start.length() + using.length() < 99 ? " " : "\n    ") + using;
  }

  @Override
  String assemble() {
    if (!contents.isEmpty()) {
      String tables = declaration(table -> !inCatalog.contains(table.name()), this::details);
      declarations.add(
          prose(
              "Checks these tables before anything runs, and replaces no output until all are whole."));
      declarations.add(Layout.fill("DEFINE Publish forage.pig.Publish(\n    %s);", tables));
    }
    String settings = settings();
    return paragraphs(
        header(arguments().isOpen() ? OPEN_USAGE : USAGE, "Optional:"),
        defaults(),
        Stream.concat(Stream.of("REGISTER '$forageJar';"), declarations.stream())
            .collect(joining("\n")),
        settings,
        body());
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
