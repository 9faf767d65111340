package forage.acceptance.sparse;

import forage.acceptance.harness.TestEngine;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sparse functions over the table {@code t}, in either engine's language. */
final class SparseCalls {
  private SparseCalls() {}

  /** Each {@code id} with the KV text of its {@code k} and {@code v}. */
  static String encode(TestEngine engine, String... options) {
    return engine.pick(
        "DEFINE Kv forage.pig.TripleToKv("
            + literals(options)
            + ");\n"
            + "out = FOREACH (GROUP t BY id) GENERATE group, Kv(t.(k, v));",
        "SELECT id, triple_to_kv(k, v" + more(options) + ") FROM t GROUP BY id");
  }

  /** Each {@code id} with the keys and values of its {@code kv}. */
  static String decode(TestEngine engine, String... options) {
    return engine.pick(
        "DEFINE Pairs forage.pig.KvToTriple("
            + literals(options)
            + ");\n"
            + "out = FOREACH t GENERATE id, FLATTEN(Pairs(kv));",
        "SELECT id, p.* FROM t LATERAL VIEW kv_to_triple(kv" + more(options) + ") p");
  }

  /** The option that names an index of these keys, numbered from 1. */
  static String index(TestEngine engine, String... keys) {
    String lines =
        IntStream.range(0, keys.length)
            .mapToObj(i -> "{\"key\":\"%s\",\"key_id\":%d}\n".formatted(keys[i], i + 1))
            .collect(Collectors.joining());
    return "index=" + engine.file("index-" + String.join("-", keys) + ".jsonl", lines);
  }

  private static String more(String... options) {
    return options.length == 0 ? "" : ", " + literals(options);
  }

  private static String literals(String... options) {
    return Stream.of(options).map(option -> "'" + option + "'").collect(Collectors.joining(", "));
  }
}
