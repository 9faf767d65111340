package forage.pig.internal;

import static java.util.Objects.requireNonNull;

import forage.core.bytes.ByteReader;
import forage.core.group.GroupState;
import java.util.List;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * The reducer's half of the cogroup job. Its bags hold what {@link CoGroupPack} gave. It is no
 * Accumulator, for {@link MergingUdf}'s reason.
 */
public final class CoGroupMerge extends CoGroupUdf {
  private final ByteReader packed = new ByteReader();

  public CoGroupMerge(String... strings) {
    super(strings);
  }

  @Override
  protected List<FieldSchema> recordFields(List<FieldSchema> bagFields) {
    return PackingUdf.argumentTypes(bagFields).get(0).schema.getFields();
  }

  @Override
  @Nullable Object keyOf(Tuple batch) {
    return ShuffleKeys.written(batch);
  }

  @Override
  protected void take(GroupState group, int input, Tuple tuple) {
    DataByteArray state = (DataByteArray) PigReaders.field(tuple, PackingUdf.STATE_FIELD);
    group.merge(input, packed.reset(requireNonNull(state).get()));
  }
}
