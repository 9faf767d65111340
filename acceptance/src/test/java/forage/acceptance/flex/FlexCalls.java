package forage.acceptance.flex;

import static forage.acceptance.harness.TestRows.row;

import forage.acceptance.harness.QueryResult;
import forage.acceptance.harness.TestEngine;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The flex functions over the column {@code json} of the table {@code t}. */
final class FlexCalls {
  static final String IMPORT = "IMPORT 'forage/flex.pig';\n";

  private FlexCalls() {}

  /** Makes the table, in two splits. */
  static void records(TestEngine engine, List<? extends @Nullable String> records) {
    engine.table("t", "json:string", records.stream().map(record -> row(record)).toList(), 2);
  }

  static void records(TestEngine engine, @Nullable String... records) {
    records(engine, Arrays.asList(records));
  }

  /** The keys table, with an option or the empty string. */
  static String keys(TestEngine engine, String option) {
    return engine.pick(
        IMPORT + "out = flex_keys(t, json, '" + option + "');",
        "SELECT inline(flex_keys(json"
            + (option.isEmpty() ? "" : ", '" + option + "'")
            + ")) FROM t");
  }

  /** What {@code flex_view} writes in this engine's language, for the keys of the whole table. */
  static String viewText(TestEngine engine, String... options) {
    String literals =
        Stream.concat(Stream.of("column=json", "language=" + engine), Stream.of(options))
            .map(option -> "'" + option + "'")
            .collect(Collectors.joining(", "));
    QueryResult text =
        engine.query(
            IMPORT
                + "DEFINE View forage.pig.FlexView("
                + literals
                + ");\n"
                + "keys = flex_keys(t, json, '');\nout = FOREACH (GROUP keys ALL) GENERATE View(keys);",
            "SELECT flex_view(flex_keys(json), " + literals + ") FROM t");
    return (String) text.rows().get(0).get(0);
  }

  /** The rows of the query that {@code flex_view} writes. */
  static List<List<@Nullable Object>> viewed(TestEngine engine) {
    return engine.query(viewText(engine, "table=t", engine.pick("name=out", "as=select"))).rows();
  }

  /** Some columns of each row, as one text. */
  static List<String> joined(List<List<@Nullable Object>> rows, int... columns) {
    return rows.stream()
        .map(
            row ->
                IntStream.of(columns)
                    .mapToObj(i -> String.valueOf(row.get(i)))
                    .collect(Collectors.joining(",")))
        .toList();
  }
}
