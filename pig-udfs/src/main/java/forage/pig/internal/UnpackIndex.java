package forage.pig.internal;

import static java.util.Objects.requireNonNull;

import forage.core.bytes.Bytes;
import forage.core.sparse.KeyBlock;
import forage.core.sparse.KeyNumbering;
import forage.core.value.DataType;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/** Takes the two fields of {@link PackIndex}, and gives a bag of {@code key} and {@code key_id}. */
public final class UnpackIndex extends ForageUdf<DataBag, DataType> {
  @Override
  protected String name() {
    return "key_index";
  }

  @Override
  protected DataType plan(List<FieldSchema> arguments) {
    return PigReaders.of(arguments.get(1)).type();
  }

  @Override
  protected FieldSchema result(DataType keyType) {
    return PigWriter.of(DataType.array(KeyNumbering.row(keyType))).field(null);
  }

  @Override
  public DataBag exec(Tuple input) {
    Bytes index = requireNonNull(BlockBytes.unwrap(input, 0));
    return PigWriter.of(KeyNumbering.row(planned())).bagView(KeyBlock.rows(index, planned()));
  }
}
