package forage.jobs.sparse;

import static forage.jobs.sparse.SparseParameters.INDEX_INPUT;
import static forage.jobs.sparse.SparseParameters.INDEX_OUTPUT;
import static java.util.stream.Collectors.joining;

import forage.core.options.InMapper;
import forage.core.options.Option;
import forage.core.publish.JobTable.Content;
import forage.core.sparse.SparseOptions;
import forage.jobs.script.Layout;
import forage.jobs.script.PigScript;
import forage.jobs.script.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The statements that build, check and store a key index in Pig. */
record PigIndex(PigScript script, IndexMode mode) {
  /** The relation of {@code key} and {@code key_id} that {@link #build} defines. */
  static final String ALIAS = "key_ids";

  private static final List<Option<?>> COLUMNS =
      List.of(SparseOptions.INDEX_KEY_COLUMN, SparseOptions.INDEX_ID_COLUMN);

  /** Defines {@link #ALIAS} and stores it. Returns its path, if it was stored as a file. */
  Optional<Value> build(Triples triples) {
    define(triples);
    if (!mode.writesIndex()) {
      return Optional.empty();
    } else if (script.arguments().has(INDEX_OUTPUT.storer())) {
      script.store(ALIAS, INDEX_OUTPUT, Content.ROWS);
      return Optional.empty();
    }
    return Optional.of(script.store(lines(), INDEX_OUTPUT, Content.INDEX));
  }

  /** Builds the index if need be, and returns the path of a file that holds it. */
  Value buildFile(Triples triples) {
    if (readsGivenFile()) {
      return script.location(INDEX_INPUT);
    }
    Value file = build(triples).orElseGet(this::export);
    script.comment("The index must be whole before tasks look keys up in it.");
    script.add("exec;");
    return file;
  }

  /** The options with which a function reads the path from {@link #buildFile}. */
  List<Option<?>> fileOptions() {
    return readsGivenFile() ? COLUMNS : List.of();
  }

  private boolean readsGivenFile() {
    return mode == IndexMode.FIXED && !script.arguments().has(INDEX_INPUT.loader());
  }

  private void define(Triples triples) {
    if (mode.readsIndex()) {
      loadGiven(script);
    }
    if (!mode.numbersKeys()) {
      script.add("%s = key_index_check(given);", ALIAS);
      return;
    }
    List<Option<?>> options = new ArrayList<>(mode.idOptions());
    options.add(InMapper.OPTION);
    List<String> rest = new ArrayList<>(mode.readsIndex() ? List.of("given") : List.of());
    rest.add(script.macroOptions(options, List.of()));
    String macro = mode.readsIndex() ? "key_index_append_with" : "key_index_with";
    script.add("%s = %s;", ALIAS, Layout.call(macro, triples.macroArguments(), rest));
  }

  /** Loads the given index as the relation {@code given}, of keys and ids. */
  static void loadGiven(PigScript script) {
    if (script.arguments().has(INDEX_INPUT.loader())) {
      script.load("given_rows", INDEX_INPUT);
      script.add(
          "given = FOREACH given_rows GENERATE %s, %s;",
          script.identifier(SparseOptions.INDEX_KEY_COLUMN),
          script.identifier(SparseOptions.INDEX_ID_COLUMN));
    } else {
      String columns = COLUMNS.stream().map(script::literal).collect(joining(", "));
      script.load("given", INDEX_INPUT, "forage.pig.IndexLoader(" + columns + ")");
    }
  }

  private Value export() {
    return script.storeScratch(
        lines(), script.value(SparseParameters.WORK_DIR).suffixed("/forage-index"));
  }

  private String lines() {
    script.add("index_lines = FOREACH %s GENERATE forage.pig.IndexLine(key, key_id);", ALIAS);
    return "index_lines";
  }
}
