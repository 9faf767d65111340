package forage.pig.internal;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * While it parses a script, Pig takes every SUM, MIN and MAX for a double. It learns their real
 * types only after it has asked the functions that use them for their schemas.
 */
final class ProvisionalTypes {
  private ProvisionalTypes() {}

  /** What else these arguments may turn out to be. */
  static List<Schema> alternatives(@Nullable Schema arguments) {
    return arguments == null
        ? Collections.emptyList()
        : Arrays.asList(
            withDoublesAs(arguments, DataType.LONG), withDoublesAs(arguments, DataType.CHARARRAY));
  }

  private static Schema withDoublesAs(Schema schema, byte type) {
    Schema changed = new Schema();
    for (FieldSchema field : schema.getFields()) {
      FieldSchema copy =
          new FieldSchema(field.alias, field.type == DataType.DOUBLE ? type : field.type);
      copy.schema = field.schema == null ? null : withDoublesAs(field.schema, type);
      changed.add(copy);
    }
    return changed;
  }
}
