package forage.pig.internal;

import static org.apache.pig.data.DataType.BYTEARRAY;
import static org.apache.pig.data.DataType.TUPLE;

import forage.core.bytes.Bytes;
import forage.core.sparse.IdRules;
import forage.core.sparse.KeyNumbering;
import java.util.Arrays;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/**
 * As {@link NumberKeys}, for the blocks of {@link SumCounts}. It gives the index as one block,
 * which Pig can hand to every task as a scalar, and a null of the keys' type.
 */
public final class PackIndex extends ForageUdf<Tuple, IndexPlan> {
  public PackIndex(String... options) {
    super(MacroOptions.only(IdRules.OPTIONS, options));
  }

  @Override
  protected String name() {
    return "key_index";
  }

  @Override
  protected IndexPlan plan(List<FieldSchema> bags) {
    FieldSchema sums = bags.get(0);
    return named(
        () ->
            new IndexPlan(
                IndexPlan.isBag(sums) ? PigReaders.of(PigReaders.bagFields(sums).get(1)) : null,
                bags.get(1),
                strings()));
  }

  @Override
  protected FieldSchema result(IndexPlan plan) {
    List<FieldSchema> fields =
        Arrays.asList(
            PigWriter.field("forage_index", BYTEARRAY, null),
            PigWriter.of(plan.keyType()).field("forage_key_type"));
    return PigWriter.field(null, TUPLE, new Schema(fields));
  }

  @Override
  public Tuple exec(Tuple input) {
    IndexPlan plan = planned();
    Bytes index = named(() -> pack(plan, input));
    return TupleFactory.getInstance().newTuple(Arrays.asList(BlockBytes.wrap(index), null));
  }

  private static Bytes pack(IndexPlan plan, Tuple input) {
    KeyNumbering numbering = plan.start(input);
    if (plan.counted() != null) {
      BlockBytes.forEach(IndexPlan.bag(input, 0), 0, numbering::addCounts);
    }
    return numbering.pack(plan.extendsGiven());
  }
}
