package forage.launcher.sparse;

import forage.core.options.InMapper;
import forage.core.options.Option;
import forage.core.sparse.SparseOptions;
import forage.launcher.script.Arguments;
import forage.launcher.script.Layout;
import forage.launcher.script.PigScript;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import forage.launcher.script.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The statements that build, check and store a key index in Pig. */
final class PigIndex {
  /** The relation of {@code key} and {@code key_id} that {@link #build} defines. */
  static final String ALIAS = "key_ids";

  private static final List<Option<?>> COLUMNS =
      List.of(SparseOptions.INDEX_KEY_COLUMN, SparseOptions.INDEX_ID_COLUMN);

  private final PigScript script;
  private final Arguments arguments;
  private final IndexMode mode;
  private final Source input;
  private final Sink output;

  PigIndex(PigScript script, IndexMode mode) {
    this.script = script;
    this.arguments = script.arguments();
    this.mode = mode;
    this.input = SparseParameters.indexInput(arguments);
    this.output = SparseParameters.indexOutput(arguments);
    if (arguments.isOpen() && mode.readsIndex()) {
      script.keep(input);
    }
  }

  /** Whether the job has an index file, or a place for one, and so can do without a join. */
  static boolean hasFile(Arguments arguments, IndexMode mode) {
    Option<String> function =
        mode.writesIndex(arguments)
            ? SparseParameters.indexOutput(arguments).storer()
            : SparseParameters.indexInput(arguments).loader();
    return !arguments.has(function) || arguments.has(SparseParameters.WORK_DIR);
  }

  /** Defines {@link #ALIAS} and stores it. */
  void build(Triples triples) {
    define(triples);
    publish();
  }

  /** Builds the index if need be, and returns the path of a file that holds it. */
  Value buildFile(Triples triples) {
    if (readsGivenFile()) {
      return script.location(input);
    }
    define(triples);
    Value file = publish().orElseGet(this::export);
    script.comment("The index must be whole before tasks look keys up in it.");
    script.add("exec;");
    return file;
  }

  /** The options with which a function reads the path from {@link #buildFile}. */
  List<Option<?>> fileOptions() {
    return readsGivenFile() ? COLUMNS : List.of();
  }

  private boolean readsGivenFile() {
    return !mode.writesIndex(arguments) && !arguments.has(input.loader());
  }

  private void define(Triples triples) {
    if (mode != IndexMode.NEW) {
      loadGiven(script, "given");
    }
    if (mode == IndexMode.FIXED) {
      script.add("%s = key_index_check(given);", ALIAS);
      return;
    }
    List<Option<?>> options = new ArrayList<>(mode.idOptions());
    options.add(InMapper.OPTION);
    List<String> rest = new ArrayList<>(mode == IndexMode.APPEND ? List.of("given") : List.of());
    rest.add(script.macroOptions(options, List.of()));
    String macro = mode == IndexMode.APPEND ? "key_index_append_with" : "key_index_with";
    script.add("%s = %s;", ALIAS, Layout.call(macro, triples.macroArguments(), rest));
  }

  /** Loads the given index as a relation of keys and ids. */
  static void loadGiven(PigScript script, String alias) {
    Source input = SparseParameters.indexInput(script.arguments());
    if (script.arguments().has(input.loader())) {
      script.load("given_rows", input);
      script.add(
          "%s = FOREACH given_rows GENERATE %s, %s;",
          alias,
          script.identifier(SparseOptions.INDEX_KEY_COLUMN),
          script.identifier(SparseOptions.INDEX_ID_COLUMN));
    } else {
      String columns = COLUMNS.stream().map(script::literal).collect(Collectors.joining(", "));
      script.load(alias, input, "forage.pig.IndexLoader(" + columns + ")");
    }
  }

  /** Stores the index where the call wants it. Returns its path, if it went there as a file. */
  private Optional<Value> publish() {
    if (!mode.writesIndex(arguments)) {
      return Optional.empty();
    } else if (arguments.has(output.storer())) {
      script.store(ALIAS, output);
      return Optional.empty();
    }
    return Optional.of(script.storeLines(lines(), output));
  }

  private Value export() {
    Value folder = script.value(SparseParameters.WORK_DIR).suffixed("/forage-index");
    script.storeScratch(lines(), folder);
    return folder;
  }

  private String lines() {
    script.add("index_lines = FOREACH %s GENERATE forage.pig.IndexLine(key, key_id);", ALIAS);
    return "index_lines";
  }
}
