package forage.launcher.script;

import static java.util.stream.Collectors.joining;

import forage.core.catalogue.Catalogue;
import forage.core.function.Definition;
import forage.core.options.Option;
import forage.core.script.HiveText;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A script in HiveQL. It registers whichever of Forage's functions its statements call. */
public final class HiveScript extends Script {
  /** The table property that records the lifecycle. */
  public static final String LIFECYCLE_PROPERTY = "forage.lifecycle.days";

  private static final String USAGE =
      "Run it with beeline --hivevar forageJar=hdfs:///path/to/forage-hive.jar -f FILE";

  private static final String OPEN_USAGE =
      USAGE
          + ", and a --hivevar for every parameter below, since HiveQL has no defaults. A partition"
          + " is written as in Hive: ds='2024-01-01', region='eu'. Output tables must exist. To set"
          + " coreNum and memSizePerCore, add -i resources.hql. For tables without partitions, or"
          + " to have the output created, use the launcher's --print-script.";

  private final Set<String> checks = new LinkedHashSet<>();

  /** Starts a script whose header opens with its purpose. */
  public HiveScript(Arguments arguments, String purpose) {
    super(arguments, purpose);
  }

  /**
   * The shipped {@code resources.hql}. It stands apart from the jobs because a SET cannot be
   * skipped, and would replace a site's settings even for a caller who gave none.
   */
  public static String resources() {
    HiveScript script =
        new HiveScript(
            Arguments.open(), "Sets the parallelism and memory of the jobs that follow.");
    String settings =
        coreSetting(script.code(Resources.CORE_NUM))
            + "\n"
            + memorySettings(script.code(Resources.MEM_SIZE_PER_CORE));
    String usage =
        "Give it to beeline with -i, and a --hivevar for each parameter. -1 lets Hive choose.";
    return paragraphs(script.header(usage, ""), settings);
  }

  @Override
  public String literal(Value value) {
    return value.open() ? "'" + value.text() + "'" : HiveText.literal(value.text());
  }

  @Override
  public String identifier(Option<?> parameter) {
    String name = named(parameter, HiveText::identifier);
    return arguments().isOpen() ? "`" + name + "`" : name;
  }

  /** The parameter as the name of a table. */
  public String table(Option<?> parameter) {
    return named(parameter, HiveText::table);
  }

  /** The source's rows under an alias, for a FROM or a JOIN. They include partition columns. */
  public String read(Source source, String alias) {
    String rows = readWhere(source);
    return rows.equals(table(source.table()))
        ? rows + " " + alias
        : "(SELECT * FROM " + rows.replace('\n', ' ') + ") " + alias;
  }

  /** What follows FROM: the table, and a WHERE of its partition and these conditions, if any. */
  public String readWhere(Source source, String... conditions) {
    String table = table(source.table());
    List<String> all = new ArrayList<>();
    spec(source.partition(), ", ")
        .ifPresent(spec -> checks.add("DESCRIBE " + table + " PARTITION (" + spec + ");"));
    // A variable cannot be taken apart, but a list of comparisons can be a function's arguments.
    spec(source.partition(), " AND ")
        .ifPresent(spec -> all.add(arguments().isOpen() ? "least(true, " + spec + ")" : spec));
    all.addAll(List.of(conditions));
    return all.isEmpty() ? table : table + "\nWHERE " + String.join(" AND ", all);
  }

  /** Keeps a query's rows until the session ends, or until the script runs again. */
  public void temporary(String table, Query query) {
    add(
        "DROP TABLE IF EXISTS %s;\nCREATE TEMPORARY TABLE %s STORED AS ORC AS\n%s;",
        table, table, query.withClause() + query.select());
  }

  /** Replaces the sink's partition, or its table, by the query's rows. */
  public void write(Sink sink, Query query) {
    String table = table(sink.table());
    String partition =
        spec(sink.partition(), ", ").map(spec -> " PARTITION (" + spec + ")").orElse("");
    List<String> statements = new ArrayList<>();
    if (!arguments().isOpen() && arguments().get(Resources.CREATE_TABLES)) {
      statements.add(create(table, sink.partition().flatMap(arguments()::find), query));
    }
    statements.add(
        query.withClause() + "INSERT OVERWRITE TABLE " + table + partition + "\n" + query.select());
    Value days = optional(Resources.LIFECYCLE);
    if (!days.text().isEmpty()) {
      statements.add(
          "ALTER TABLE %s SET TBLPROPERTIES ('%s' = %s)"
              .formatted(table, LIFECYCLE_PROPERTY, literal(days)));
    }
    statements.forEach(statement -> add("%s;", statement));
  }

  /** ORC, because Hive's text format loses line breaks and the text {@code \N}. */
  private static String create(String table, Optional<Partition> partition, Query query) {
    String partitionedBy =
        partition
            .map(p -> p.print(", ", (name, value) -> HiveText.identifier(name)))
            .map(names -> " PARTITIONED BY (" + names + ")")
            .orElse("");
    String partitionColumns =
        partition
            .map(p -> p.print("", (name, value) -> ", '' AS " + HiveText.identifier(name)))
            .orElse("");
    return Layout.fill(
        """
        CREATE TABLE IF NOT EXISTS %s%s STORED AS ORC AS
        %sSELECT shape.*%s
        FROM (
          %s
        ) shape
        LIMIT 0
        """,
        table, partitionedBy, query.shapeWithClause(), partitionColumns, query.shape());
  }

  private Optional<String> spec(Optional<Option<Partition>> parameter, String separator) {
    if (arguments().isOpen()) {
      return parameter.map(this::code);
    }
    return parameter
        .flatMap(arguments()::find)
        .map(
            partition ->
                partition.print(
                    separator,
                    (name, value) -> HiveText.identifier(name) + " = " + HiveText.literal(value)));
  }

  @Override
  public String text() {
    String body = body();
    String settings =
        Stream.of(
                arguments().find(Resources.CORE_NUM).map(n -> coreSetting(n.toString())),
                arguments()
                    .find(Resources.MEM_SIZE_PER_CORE)
                    .map(n -> memorySettings(n.toString())))
            .flatMap(Optional::stream)
            .collect(joining("\n"));
    String partitionChecks =
        checks.isEmpty()
            ? ""
            : commented("Fails on a missing partition, which a query would take for an empty one.")
                + "\n"
                + String.join("\n", checks);
    return paragraphs(
        header(arguments().isOpen() ? OPEN_USAGE : USAGE, "May be empty, for the default:"),
        registration(body),
        settings,
        partitionChecks,
        body);
  }

  @Override
  boolean suppliesDefaults() {
    return false;
  }

  private static String registration(String body) {
    return Catalogue.functions().stream()
        .map(Definition::signature)
        .filter(function -> Pattern.compile("\\b" + function.name() + "\\(").matcher(body).find())
        .map(
            function ->
                "\nCREATE TEMPORARY FUNCTION %s AS 'forage.hive.%s';"
                    .formatted(function.name(), function.className()))
        .collect(joining("", "ADD JAR ${hivevar:forageJar};", ""));
  }

  private static String coreSetting(String reducers) {
    return "SET mapreduce.job.reduces=" + reducers + ";";
  }

  private static String memorySettings(String megabytes) {
    return Stream.of(
            "mapreduce.map.memory.mb", "mapreduce.reduce.memory.mb", "hive.tez.container.size")
        .map(key -> "SET " + key + "=" + megabytes + ";")
        .collect(joining("\n"));
  }

  @Override
  String variable(String name) {
    return "${hivevar:" + name + "}";
  }

  @Override
  String commented(String text) {
    return HiveText.comment(text);
  }
}
