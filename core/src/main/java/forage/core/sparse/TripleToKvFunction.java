package forage.core.sparse;

import forage.core.function.Aggregation;
import forage.core.function.BadValues;
import forage.core.function.Call;
import forage.core.function.Counter;
import forage.core.function.Definition;
import forage.core.function.Signature;
import forage.core.options.OnBadValue;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.core.value.Kind;
import forage.core.value.ValueReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code triple_to_kv}: a group's keys and values as one line of KV text. */
public final class TripleToKvFunction implements Aggregation<Pairs> {
  public static final Definition<Aggregation<?>> DEFINITION =
      Definition.aggregate(
          Signature.of("triple_to_kv", "TripleToKv", "Writes a group's keys and values as KV text.")
              .argument(
                  "key",
                  "of a primitive type, or a struct of a key and its id",
                  type -> type.kind().isPrimitive() || isJoinedKey(type))
              .argument(
                  "value",
                  "an integer or a double",
                  type -> type.kind().isInteger() || type.kind() == Kind.DOUBLE)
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
          TripleToKvFunction::new);

  private final ValueReader values;
  private final BadValues badValues;
  private final KeyScheme keys;
  private final ValueRule rule;
  private final KvWriter writer;
  private final Counter nulls;
  private final Counter duplicates;

  private TripleToKvFunction(Call call) {
    values = call.argument(1);
    badValues = new BadValues(call);
    keys = KeyScheme.of(call, badValues);
    rule =
        new ValueRule(
            values.type().kind().isFloating(), call.options().get(SparseOptions.ON_DUPLICATE));
    writer = new KvWriter(new Delimiters(call.options()));
    nulls = call.environment().counter(SparseCounters.NULL_TRIPLES);
    duplicates = call.environment().counter(SparseCounters.DUPLICATES);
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
    Object key = arguments[0];
    Object value = arguments[1];
    if (key == null || value == null || keys.isNull(key) || values.isNull(value)) {
      nulls.add(1);
    } else if (!rule.isFloating()) {
      keys.add(key, values.asLong(value), pairs);
    } else {
      double number = values.asDouble(value);
      if (Double.isFinite(number)) {
        keys.add(key, Double.doubleToLongBits(number), pairs);
      } else {
        badValues.reject("the value " + number + " is no finite number");
      }
    }
  }

  @Override
  public Object result(Pairs pairs) {
    writer.clear();
    duplicates.add(pairs.print(writer));
    return writer.text();
  }
}
