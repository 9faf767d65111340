package forage.pig.internal;

import static java.util.Objects.requireNonNull;

import forage.core.sparse.KeyNames;
import forage.core.sparse.KeyNumbering;
import forage.core.value.DataType;
import forage.core.value.ValueReader;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/**
 * Gives a whole index as a bag of {@code key} and {@code key_id}. It takes a bag of keys with their
 * frequencies, a bag of a given index's keys and ids, or both in that order; NULL stands for the
 * one that is left out. Every bag here spills to disk, so an index need not fit in memory.
 */
public final class NumberKeys extends ForageUdf<DataBag, IndexPlan> {
  public NumberKeys(String... options) {
    super(MacroOptions.withoutInMapper(options));
  }

  @Override
  protected String name() {
    return "key_index";
  }

  @Override
  protected IndexPlan plan(List<FieldSchema> bags) {
    return named(() -> new IndexPlan(IndexPlan.keysOf(bags.get(0)), bags.get(1), strings()));
  }

  @Override
  protected FieldSchema result(IndexPlan plan) {
    return PigWriter.of(DataType.array(KeyNumbering.row(plan.keyType()))).field(null);
  }

  @Override
  public DataBag exec(Tuple input) {
    IndexPlan plan = planned();
    return named(() -> number(plan, input));
  }

  private static DataBag number(IndexPlan plan, Tuple input) {
    KeyNumbering numbering = plan.start(input);
    ValueReader counted = plan.counted();
    if (counted != null) {
      KeyNames names = new KeyNames(counted);
      for (Tuple key : IndexPlan.bag(input, 0)) {
        numbering.addCounted(
            requireNonNull(names.ofNullable(PigReaders.field(key, 0))),
            requireNonNull(IndexPlan.numberOf(key)));
      }
    }
    return PigWriter.of(KeyNumbering.row(plan.keyType()))
        .bagView(numbering.finish(plan.extendsGiven()));
  }
}
