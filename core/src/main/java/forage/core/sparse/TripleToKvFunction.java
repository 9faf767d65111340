package forage.core.sparse;

import forage.core.bytes.Bytes;
import forage.core.function.Aggregation;
import forage.core.function.Call;
import forage.core.function.Counter;
import forage.core.function.Definition;
import forage.core.function.Signature;
import forage.core.options.OnBadValue;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.core.value.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code triple_to_kv}: a group's keys and values as one line of KV text. */
public final class TripleToKvFunction implements Aggregation<Pairs> {
  public static final Definition<Aggregation<?>> DEFINITION =
      Definition.aggregate(
          takingPairs()
              .options(
                  SparseOptions.KV_DELIMITER,
                  SparseOptions.PAIR_DELIMITER,
                  SparseOptions.ON_DUPLICATE,
                  OnBadValue.OPTION,
                  SparseOptions.NUM_FEATURES)
              .options(IndexSource.OPTIONS)
              .returns(
                  "A string such as 1:10,2:20, in ascending order of id, or of key if there is no"
                      + " index. It is empty if no pair is left."),
          call -> new TripleToKvFunction(call, KeyScheme.of(call)));

  private final PairReader reader;
  private final KeyScheme keys;
  private final ValueRule rule;
  private final KvWriter writer;

  private final Counter duplicates;

  TripleToKvFunction(Call call, KeyScheme keys) {
    this.keys = keys;
    reader = PairReader.of(call);
    rule =
        new ValueRule(
            call.argument(1).type().kind().isFloating(),
            call.options().get(SparseOptions.ON_DUPLICATE));
    writer = new KvWriter(new Delimiters(call.options()));

    duplicates = call.environment().counter(SparseCounters.DUPLICATES);
  }

  /** The function's name and arguments. */
  static Signature.Builder takingPairs() {
    return Signature.of(
            "triple_to_kv", "TripleToKv", "Writes a group's keys and values as KV text.")
        .argument(
            "key",
            "of a primitive type, or a struct of a key and its id",
            type -> type.kind().isPrimitive() || isJoinedKey(type))
        .argument(
            "value",
            "an integer or a double",
            type -> type.kind().isInteger() || type.kind() == Kind.DOUBLE);
  }

  private static boolean isJoinedKey(DataType type) {
    if (type.kind() != Kind.STRUCT) {
      return false;
    }
    List<Column> fields = type.fields();
    return fields.size() == 2
        && fields.get(0).type().kind().isPrimitive()
        && fields.get(1).type().kind().isInteger();
  }

  @Override
  public DataType resultType() {
    return DataType.STRING;
  }

  @Override
  public Pairs newState() {
    return new Pairs(keys, rule);
  }

  @Override
  public void add(Pairs pairs, @Nullable Object[] arguments) {
    Pair pair = reader.read(arguments[0], arguments[1]);
    if (pair != null) {
      add(pairs, pair);
    }
  }

  void add(Pairs pairs, Pair pair) {
    keys.add(pair, pairs);
  }

  @Override
  public Bytes result(Pairs pairs) {
    writer.clear();
    duplicates.add(pairs.print(writer));
    return writer.text();
  }
}
