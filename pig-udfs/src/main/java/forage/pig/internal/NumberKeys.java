package forage.pig.internal;

import static java.util.Objects.requireNonNull;

import forage.core.ForageException;
import forage.core.bytes.Bytes;
import forage.core.options.Options;
import forage.core.sparse.IdRules;
import forage.core.sparse.KeyNames;
import forage.core.sparse.KeyNumbering;
import forage.core.value.DataType;
import forage.core.value.ValueReader;
import java.util.List;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * Gives a whole index as a bag of {@code key} and {@code key_id}. It takes a bag of keys with their
 * frequencies, a bag of a given index's keys and ids, or both in that order; NULL stands for the
 * one that is left out. Every bag here spills to disk, so an index need not fit in memory.
 */
public final class NumberKeys extends ForageUdf<DataBag, NumberKeys.Plan> {
  public NumberKeys(String... options) {
    super(MacroOptions.withoutInMapper(options));
  }

  @Override
  protected String name() {
    return "key_index";
  }

  @Override
  protected Plan plan(List<FieldSchema> bags) {
    return named(
        () ->
            new Plan(
                keysOf(bags.get(0)),
                keysOf(bags.get(1)),
                new IdRules(Options.parse(IdRules.OPTIONS, strings()))));
  }

  private static @Nullable ValueReader keysOf(FieldSchema bag) {
    if (bag.type != org.apache.pig.data.DataType.BAG) {
      return null;
    }
    List<ValueReader> fields = PigReaders.of(PigReaders.bagFields(bag));
    if (fields.size() != 2
        || !fields.get(0).type().kind().isPrimitive()
        || !fields.get(1).type().kind().isInteger()) {
      throw new ForageException(
          "an index has two fields, a key of a primitive type and an integer id, not "
              + bag.schema
              + ". Declare their types, or cast them.");
    }
    return fields.get(0);
  }

  @Override
  protected FieldSchema result(Plan plan) {
    return PigWriter.of(DataType.array(plan.row)).field(null);
  }

  @Override
  public DataBag exec(Tuple input) {
    Plan plan = planned();
    return named(() -> plan.number(input));
  }

  /** A planned call. */
  protected static final class Plan {
    private final @Nullable ValueReader counted;
    private final @Nullable ValueReader given;
    private final IdRules rules;
    private final DataType keyType;
    private final DataType row;

    Plan(@Nullable ValueReader counted, @Nullable ValueReader given, IdRules rules) {
      this.counted = counted;
      this.given = given;
      this.rules = rules;
      keyType = (given == null ? requireNonNull(counted) : given).type();
      row = KeyNumbering.row(keyType);
    }

    DataBag number(Tuple input) {
      KeyNumbering numbering = new KeyNumbering(keyType, rules);
      if (counted != null) {
        KeyNames names = new KeyNames(counted);
        for (Tuple key : bag(input, 0)) {
          numbering.addCounted(requireNonNull(name(names, key)), requireNonNull(numberOf(key)));
        }
      }
      if (given != null) {
        KeyNames names = new KeyNames(given);
        for (Tuple key : bag(input, 1)) {
          numbering.addGiven(name(names, key), numberOf(key));
        }
      }
      PigWriter rows = PigWriter.of(row);
      DataBag index = BagFactory.getInstance().newDefaultBag();
      numbering.finish(given != null).forEach(entry -> index.add((Tuple) rows.write(entry)));
      return index;
    }

    private static DataBag bag(Tuple input, int index) {
      return (DataBag) requireNonNull(PigReaders.field(input, index));
    }

    private static @Nullable Bytes name(KeyNames names, Tuple key) {
      return names.ofNullable(PigReaders.field(key, 0));
    }

    private static @Nullable Long numberOf(Tuple key) {
      Number number = (Number) PigReaders.field(key, 1);
      return number == null ? null : number.longValue();
    }
  }
}
