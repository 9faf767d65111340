package forage.pig.internal;

import static java.util.Objects.requireNonNull;

import forage.core.ForageException;
import forage.core.options.Options;
import forage.core.sparse.IdRules;
import forage.core.sparse.KeyNames;
import forage.core.sparse.KeyNumbering;
import forage.core.value.DataType;
import forage.core.value.ValueReader;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * A planned call that makes an index. Its arguments are a bag that holds the data's keys, and a bag
 * of a given index's keys and ids. NULL stands for one that is left out.
 */
public final class IndexPlan {
  private final @Nullable ValueReader counted;
  private final @Nullable ValueReader given;
  private final IdRules rules;

  IndexPlan(@Nullable ValueReader counted, FieldSchema given, List<String> options) {
    this.counted = counted;
    this.given = keysOf(given);
    this.rules = new IdRules(Options.parse(IdRules.OPTIONS, options));
  }

  static boolean isBag(FieldSchema argument) {
    return argument.type == org.apache.pig.data.DataType.BAG;
  }

  /** Reads the keys in a bag of keys and numbers. */
  static @Nullable ValueReader keysOf(FieldSchema bag) {
    if (!isBag(bag)) {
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

  /** The reader of the data's keys, if the call has any. */
  @Nullable ValueReader counted() {
    return counted;
  }

  boolean extendsGiven() {
    return given != null;
  }

  DataType keyType() {
    return (given == null ? requireNonNull(counted) : given).type();
  }

  /** Starts on a call's arguments, with the given index. */
  KeyNumbering start(Tuple input) {
    KeyNumbering numbering = new KeyNumbering(keyType(), rules);
    if (given != null) {
      KeyNames names = new KeyNames(given);
      for (Tuple key : bag(input, 1)) {
        numbering.addGiven(names.ofNullable(PigReaders.field(key, 0)), numberOf(key));
      }
    }
    return numbering;
  }

  static DataBag bag(Tuple input, int index) {
    return (DataBag) requireNonNull(PigReaders.field(input, index));
  }

  static @Nullable Long numberOf(Tuple key) {
    Number number = (Number) PigReaders.field(key, 1);
    return number == null ? null : number.longValue();
  }
}
