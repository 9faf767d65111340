package forage.core.sparse;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import forage.core.function.Aggregation;
import forage.core.function.TestEnvironment;
import forage.core.value.DataType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code triple_to_kv} and {@code kv_to_triple} on plain values. */
final class Encoder {
  private final TestEnvironment environment = new TestEnvironment();
  private final Aggregation<Pairs> aggregation;

  @SuppressWarnings("unchecked") // The definition hides its state's type.
  Encoder(DataType key, DataType value, String... options) {
    aggregation =
        (Aggregation<Pairs>)
            environment.bind(TripleToKvFunction.DEFINITION, List.of(key, value), options);
  }

  static List<List<Object>> decode(String text, String... options) {
    List<List<Object>> pairs = new ArrayList<>();
    new TestEnvironment()
        .bind(KvToTripleFunction.DEFINITION, List.of(DataType.STRING), options)
        .process(
            new Object[] {text},
            row ->
                pairs.add(
                    Arrays.asList(row[0] instanceof Bytes ? row[0].toString() : row[0], row[1])));
    return pairs;
  }

  long count(String counter) {
    return environment.count(counter);
  }

  /** The text of keys and values, given in turn. */
  String encode(Object... keysAndValues) {
    Pairs state = aggregation.newState();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      aggregation.add(state, Arrays.copyOfRange(keysAndValues, i, i + 2));
    }
    return String.valueOf(aggregation.result(state));
  }

  /** The text of pairs that are shuffled, dealt to tasks, and merged in a random tree. */
  String encodeScattered(List<Object[]> pairs, Random random) {
    List<Pairs> tasks =
        Stream.generate(aggregation::newState)
            .limit(1 + random.nextInt(6))
            .collect(Collectors.toList());
    List<Object[]> shuffled = new ArrayList<>(pairs);
    Collections.shuffle(shuffled, random);
    shuffled.forEach(pair -> aggregation.add(tasks.get(random.nextInt(tasks.size())), pair));
    while (tasks.size() > 1) {
      ByteWriter packed = new ByteWriter();
      tasks.remove(random.nextInt(tasks.size())).writeTo(packed);
      tasks.get(random.nextInt(tasks.size())).mergeFrom(new ByteReader().reset(packed.toArray()));
    }
    return String.valueOf(aggregation.result(tasks.get(0)));
  }
}
