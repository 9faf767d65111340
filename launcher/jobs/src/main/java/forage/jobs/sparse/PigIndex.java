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
import java.util.ArrayList;
import java.util.List;

/** The statements that load, build and store a key index in Pig. */
record PigIndex(PigScript script, IndexMode mode) {
  /** The relation of {@code key} and {@code key_id} that is the job's whole index. */
  static final String ALIAS = "key_ids";

  static final String GIVEN = "given";

  /** The options with which a function reads the given index as a file. */
  static final List<Option<?>> COLUMNS =
      List.of(SparseOptions.INDEX_KEY_COLUMN, SparseOptions.INDEX_ID_COLUMN);

  /** Defines {@link #ALIAS} apart from the rows, so that it need not fit in memory. */
  void build(Triples triples) {
    if (!mode.numbersKeys()) {
      script.add("%s = key_index_check(%s);", ALIAS, GIVEN);
      return;
    }
    List<Option<?>> options = new ArrayList<>(mode.idOptions());
    options.add(InMapper.OPTION);
    List<String> rest = new ArrayList<>(mode.readsIndex() ? List.of(GIVEN) : List.of());
    rest.add(script.macroOptions(options, List.of()));
    String macro = mode.readsIndex() ? "key_index_append_with" : "key_index_with";
    script.add("%s = %s;", ALIAS, Layout.call(macro, triples.macroArguments(), rest));
  }

  /** Stores {@link #ALIAS}. */
  void store() {
    if (script.arguments().has(INDEX_OUTPUT.storer())) {
      script.store(ALIAS, INDEX_OUTPUT, Content.ROWS);
    } else {
      script.add("index_lines = FOREACH %s GENERATE forage.pig.IndexLine(key, key_id);", ALIAS);
      script.store("index_lines", INDEX_OUTPUT, Content.INDEX);
    }
  }

  /** Loads the given index as the relation {@link #GIVEN}, of keys and ids. */
  static void loadGiven(PigScript script) {
    if (script.arguments().has(INDEX_INPUT.loader())) {
      script.load("given_rows", INDEX_INPUT);
      script.add(
          "%s = FOREACH given_rows GENERATE %s, %s;",
          GIVEN,
          script.identifier(SparseOptions.INDEX_KEY_COLUMN),
          script.identifier(SparseOptions.INDEX_ID_COLUMN));
    } else {
      String columns = COLUMNS.stream().map(script::literal).collect(joining(", "));
      script.load(GIVEN, INDEX_INPUT, "forage.pig.IndexLoader(" + columns + ")");
    }
  }
}
