package forage.launcher.sparse;

import forage.core.options.Option;
import forage.core.sparse.LibsvmLineFunction;
import forage.core.table.TableOptions;
import forage.core.value.Column;
import forage.launcher.command.Flags;
import forage.launcher.command.Job;
import forage.launcher.command.UsageException;
import forage.launcher.input.StagedInput;
import forage.launcher.input.Wanted;
import forage.launcher.output.FileFormat;
import forage.launcher.output.Rows;
import forage.launcher.script.Arguments;
import forage.launcher.script.HiveScript;
import forage.launcher.script.Layout;
import forage.launcher.script.PigScript;
import forage.launcher.script.Query;
import forage.launcher.script.Script;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Joins sparse rows to their labels, and writes them as LIBSVM's lines.
 *
 * @param keepsIds whether each line has its row's id in a column before it
 */
record Labels(boolean keepsIds) {
  static final Source SOURCE = Source.named("labels", "the labels");
  static final Option<String> LABEL =
      Option.text("labelColName", "", "The labels' column of numbers or booleans.");
  static final Option<String> ID =
      Option.text(
          "labelsIdColName",
          "",
          "The labels' column of row ids. The launcher's default is the rows' own.");
  static final Option<Boolean> KEEP_IDS =
      Option.flag("keepIds", false, "Writes each row's id in a column before its line.");

  private static final Option<String> ENCODING =
      Option.text("labelsEncoding", "UTF-8", "The encoding of the labels' file.");
  private static final Option<String> DELIMITER =
      Option.text("labelsDelimiter", "", "What separates the cells of the labels' file.");
  private static final List<Option<?>> OPTIONS =
      LibsvmLineFunction.DEFINITION.signature().options();

  /** The labels that a call asks for, if it does. */
  static Optional<Labels> of(Arguments arguments, boolean printsScript) {
    return arguments.has(SOURCE.table())
        ? Optional.of(new Labels(!printsScript || arguments.get(KEEP_IDS)))
        : Optional.empty();
  }

  static void declare(Flags flags) {
    flags.source(SOURCE, "--labels").option(LABEL, "--label").option(ID, "--labels-id");
    flags
        .option(LibsvmLineFunction.ON_MISSING_LABEL)
        .option(ENCODING)
        .option(DELIMITER)
        .scriptOption(KEEP_IDS);
  }

  static void check(Arguments arguments) {
    if (Stream.of(LABEL, ID, LibsvmLineFunction.ON_MISSING_LABEL, KEEP_IDS).anyMatch(arguments::has)
        && !arguments.has(SOURCE.table())) {
      throw new UsageException("there are no labels. Give --labels.");
    }
  }

  /** Stages the labels for rows whose ids are in that column, and returns the job's result. */
  static Rows stage(Job job, Arguments given, Column id) {
    String ids = given.find(ID).orElse(id.name());
    String label = given.get(LABEL);
    TableOptions format =
        UsageException.checking(() -> GivenIndex.format(given, ENCODING, DELIMITER));
    StagedInput labels =
        job.stage(
            SOURCE, given.get(SOURCE.table()), format, Wanted.none().keys(ids).columns(label));
    job.set(ID, labels.name(ids));
    job.set(LABEL, labels.name(label));
    return job.expect(Sink.MAIN, List.of(id, FileFormat.LIBSVM_LINE));
  }

  /** Stores the lines of a relation that has the id column and {@code kv}. */
  void pig(PigScript script, String rows, String kv) {
    String id = script.identifier(SparseParameters.ID);
    script.define("LibsvmLine", "forage.pig.LibsvmLine", script.options(OPTIONS));
    script.load("label_rows", SOURCE);
    script.add(
        """
        labels = FOREACH label_rows GENERATE forage.pig.internal.KeyName(%s) AS name, %s AS label;
        named_rows = FOREACH %s GENERATE forage.pig.internal.KeyName(%s) AS name, %s AS id, %s AS kv;
        paired = COGROUP named_rows BY name, labels BY name;
        labelled = FOREACH paired GENERATE FLATTEN(named_rows.(id, kv)) AS (id, kv), labels.label AS found;
        made = FOREACH labelled GENERATE id AS %s, LibsvmLine(id, found, kv) AS libsvm_line;
        kept = FILTER made BY libsvm_line IS NOT NULL;
        """,
        script.identifier(idOf(script)), script.identifier(LABEL), rows, id, id, kv, id);
    if (!keepsIds) {
      script.add("lines = FOREACH kept GENERATE libsvm_line;");
    }
    script.store(keepsIds ? "kept" : "lines", Sink.MAIN);
  }

  /**
   * Writes the lines of what follows FROM, which has the id column and {@code kv} under {@code t}.
   */
  void hive(HiveScript script, String rows, String kv) {
    String id = script.identifier(SparseParameters.ID);
    String name = "forage_key_name(l." + script.identifier(idOf(script)) + ")";
    String line =
        Layout.call(
            "libsvm_line", List.of("t." + id, "labels.found", "t." + kv), script.options(OPTIONS));
    script.comment("The LATERAL VIEW has each line made, and each skipped row counted, just once.");
    script.write(
        Sink.MAIN,
        Query.of(
            """
            SELECT %smade.libsvm_line
            FROM (
              SELECT t.%s, array(%s) AS made_lines
              FROM %s
              LEFT JOIN (
                SELECT %s AS name, collect_set(l.%s) AS found
                FROM %s
                GROUP BY %s
              ) labels ON forage_key_name(t.%s) = labels.name
            ) labelled
            LATERAL VIEW explode(made_lines) made AS libsvm_line
            WHERE made.libsvm_line IS NOT NULL
            """,
            keepsIds ? "labelled." + id + ", " : "",
            id,
            line,
            rows,
            name,
            script.identifier(LABEL),
            script.read(SOURCE, "l"),
            name,
            id));
  }

  private static Option<String> idOf(Script script) {
    return script.arguments().isOpen() || script.arguments().has(ID) ? ID : SparseParameters.ID;
  }
}
