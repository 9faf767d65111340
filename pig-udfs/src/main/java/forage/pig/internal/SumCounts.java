package forage.pig.internal;

import static java.util.Objects.requireNonNull;
import static org.apache.pig.data.DataType.BYTEARRAY;
import static org.apache.pig.data.DataType.TUPLE;

import forage.core.bytes.Bytes;
import forage.core.sparse.KeyBlock;
import java.util.Arrays;
import java.util.List;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/**
 * Takes the bag of one bucket's blocks of counts from {@link PackBlocks}. It gives their sum as one
 * block, and a null of the keys' type.
 */
public final class SumCounts extends EvalFunc<Tuple> {
  @Override
  public Schema outputSchema(Schema input) {
    FieldSchema key = PigReaders.bagFields(input.getFields().get(0)).get(PackBlocks.KEY_FIELD);
    List<FieldSchema> fields =
        Arrays.asList(
            PigWriter.field("forage_sums", BYTEARRAY, null),
            PigWriter.renamed("forage_key_type", key));
    return new Schema(PigWriter.field(null, TUPLE, new Schema(fields)));
  }

  @Override
  public Tuple exec(Tuple input) {
    DataBag blocks = (DataBag) requireNonNull(PigReaders.field(input, 0));
    Bytes sums = KeyBlock.sum(each -> BlockBytes.forEach(blocks, PackBlocks.COUNTS_FIELD, each));
    return TupleFactory.getInstance().newTuple(Arrays.asList(BlockBytes.wrap(sums), null));
  }
}
