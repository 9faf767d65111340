package forage.pig.internal;

import org.apache.pig.EvalFunc;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Takes (group, bag) behind a macro's GROUP, and gives the key as the input wrote it. */
public final class WrittenKey extends EvalFunc<Object> {
  @Override
  public Schema outputSchema(Schema input) {
    FieldSchema key = input.getFields().get(0);
    return new Schema(PigWriter.field(null, key.type, key.schema));
  }

  @Override
  public @Nullable Object exec(Tuple input) {
    return ShuffleKeys.written(input);
  }
}
