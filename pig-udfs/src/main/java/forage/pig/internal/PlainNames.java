package forage.pig.internal;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pig.FuncSpec;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;
import org.apache.pig.StoreFuncMetadataWrapper;
import org.apache.pig.StoreMetadata;
import org.apache.pig.impl.PigContext;

/**
 * Shows another storer its fields without what a FLATTEN put before their names. HCatalog's storer
 * refuses {@code external::name}, and a script that does not know its fields cannot rename them.
 */
public final class PlainNames extends StoreFuncMetadataWrapper {
  /** Takes the storer's class, and then its arguments. */
  public PlainNames(String... storer) {
    String[] arguments = storer.length == 1 ? null : Arrays.copyOfRange(storer, 1, storer.length);
    setStoreFunc(
        (StoreMetadata) PigContext.instantiateFuncFromSpec(new FuncSpec(storer[0], arguments)));
  }

  @Override
  public void checkSchema(ResourceSchema schema) throws IOException {
    List<String> names = PigReaders.plainNames(Stream.of(schema.fieldNames()));
    ResourceFieldSchema[] fields = schema.getFields();
    for (int i = 0; i < fields.length; i++) {
      fields[i].setName(names.get(i));
    }
    super.checkSchema(schema);
  }
}
