package forage.acceptance.join;

import forage.acceptance.harness.TestEngine;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code join_external} over the table {@code t}, in either engine's language. */
final class JoinCalls {
  private JoinCalls() {}

  /** Every column of {@code t}, and then those of its matches. */
  static String join(TestEngine engine, String key, Object path, String... options) {
    String strings =
        Stream.concat(Stream.of(path), Stream.of(options))
            .map(text -> "'" + text + "'")
            .collect(Collectors.joining(", "));
    String whole = key.contains(",") ? engine.pick("TOTUPLE(", "struct(") + key + ")" : key;
    return engine.pick(
        "DEFINE Lookup forage.pig.JoinExternal("
            + strings
            + ");\nout = FOREACH t GENERATE *, FLATTEN(Lookup("
            + whole
            + "));",
        "SELECT t.*, e.* FROM t LATERAL VIEW join_external(" + whole + ", " + strings + ") e");
  }
}
