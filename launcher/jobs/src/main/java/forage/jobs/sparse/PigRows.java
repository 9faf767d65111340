package forage.jobs.sparse;

import static forage.jobs.sparse.SparseParameters.INDEX_INPUT;

import forage.core.options.InMapper;
import forage.core.options.Option;
import forage.jobs.script.Layout;
import forage.jobs.script.PigScript;
import forage.jobs.script.Value;
import java.util.ArrayList;
import java.util.List;

/** The statements that turn triples into sparse rows in Pig, and store their index. */
record PigRows(PigScript script, IndexMode mode, boolean joins) {
  /** The relation of the id and {@code key_value} that {@link #define} leaves. */
  static final String ALIAS = "kv_rows";

  void define(Triples triples) {
    PigIndex index = new PigIndex(script, mode);
    boolean readsFile =
        !joins && mode == IndexMode.FIXED && !script.arguments().has(INDEX_INPUT.loader());
    if (mode.readsIndex() && !readsFile) {
      PigIndex.loadGiven(script);
    }
    if (joins || mode == IndexMode.COPIED) {
      index.build(triples);
    }
    if (joins) {
      script.add(
          "joined = %s;",
          Layout.call("key_index_join", triples.macroArguments(), List.of(PigIndex.ALIAS)));
      byFile(Triples.named(script, "joined"), Value.of(""), List.of());
    } else if (mode == IndexMode.HASHED) {
      byFile(triples, Value.of(""), List.of());
    } else if (readsFile) {
      byFile(triples, script.location(INDEX_INPUT), PigIndex.COLUMNS);
    } else {
      byRelation(triples);
    }
    if (mode.writesIndex()) {
      index.store();
    }
  }

  private void byFile(Triples triples, Value path, List<Option<?>> ofFile) {
    List<String> index = List.of(script.macroArgument(path));
    call(
        ALIAS,
        "triple_to_kv_with",
        triples,
        index,
        ofFile,
        mode.rowSettings(script.arguments(), joins));
  }

  private void byRelation(Triples triples) {
    List<String> given = mode.readsIndex() ? List.of(PigIndex.GIVEN) : List.of();
    if (mode.numbersKeys()) {
      String macro = mode.readsIndex() ? "kv_and_index_append" : "kv_and_index";
      call(ALIAS + ", " + PigIndex.ALIAS, macro, triples, given, mode.idOptions(), List.of());
    } else {
      call(ALIAS, "kv_by_index", triples, given, List.of(), List.of());
    }
  }

  private void call(
      String results,
      String macro,
      Triples triples,
      List<String> index,
      List<Option<?>> ofIndex,
      List<String> settings) {
    List<Option<?>> options = new ArrayList<>(mode.rowOptions());
    options.add(InMapper.OPTION);
    options.addAll(ofIndex);
    List<String> rest = new ArrayList<>(index);
    SparseParameters.DELIMITERS.forEach(
        each -> rest.add(script.macroArgument(script.optional(each))));
    rest.add(script.macroOptions(options, settings));
    script.add("%s = %s;", results, Layout.call(macro, triples.macroArguments(), rest));
  }
}
