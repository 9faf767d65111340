package forage.pig;

import forage.core.ForageException;
import forage.core.flex.keys.KeysFormat;
import forage.core.flex.keys.KeysLine;
import forage.pig.internal.PigWriter;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.ResourceSchema;
import org.apache.pig.builtin.PigStorage;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.jspecify.annotations.Nullable;

/**
 * Stores and loads a keys table as JSON Lines. Keys come from data, so they may hold the tabs and
 * line breaks that PigStorage would corrupt.
 *
 * <pre>
 * STORE keys INTO 'approved' USING forage.pig.KeysStorage();
 * approved = LOAD 'approved' USING forage.pig.KeysStorage();
 * </pre>
 */
public final class KeysStorage extends PigStorage {
  private static final String NAME = "KeysStorage";

  /** JSON never holds this delimiter unescaped, so each line is one field. */
  public KeysStorage() {
    super("\\u0001");
  }

  @Override
  public ResourceSchema getSchema(String location, Job job) {
    return new ResourceSchema(PigWriter.of(KeysFormat.ROW).field(null).schema);
  }

  /** Columns are not fields of the line, so Pig must drop the unused ones itself. */
  @Override
  public RequiredFieldResponse pushProjection(RequiredFieldList required) {
    return new RequiredFieldResponse(false);
  }

  @Override
  public List<OperatorSet> getFeatures() {
    return Collections.emptyList();
  }

  @Override
  public @Nullable Tuple getNext() throws IOException {
    for (Tuple fields = super.getNext(); fields != null; fields = super.getNext()) {
      String line = fields.toDelimitedString("\u0001");
      if (!line.trim().isEmpty()) {
        try {
          return TupleFactory.getInstance().newTuple(KeysLine.read(line));
        } catch (ForageException e) {
          throw e.at(NAME);
        }
      }
    }
    return null;
  }

  @Override
  public void putNext(Tuple row) throws IOException {
    try {
      super.putNext(TupleFactory.getInstance().newTuple(KeysLine.write(row.getAll())));
    } catch (ForageException e) {
      throw e.at(NAME);
    }
  }
}
