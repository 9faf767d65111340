package forage.pig.internal;

import forage.core.sparse.KeyCounts;
import forage.core.value.DataType;
import forage.core.value.ValueReader;
import java.util.Arrays;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/** Takes (any column, id, key, value), and gives a task's keys with their frequencies in it. */
public final class CountKeys extends BufferingUdf<CountKeys.Counts> {
  public CountKeys(String... options) {
    super(MacroOptions.only(MacroOptions.IN_MAPPER, options));
  }

  @Override
  protected String name() {
    return "key_index";
  }

  @Override
  protected Counts newBuffer(List<FieldSchema> triple) {
    return named(() -> new Counts(PigReaders.of(triple.get(1)), PigReaders.of(triple.get(2))));
  }

  /** The keys that a task has seen since its last flush. */
  protected static final class Counts implements Buffer {
    private final KeyCounts counts;
    private final PigWriter keys;

    Counts(ValueReader keys, ValueReader values) {
      this.counts = new KeyCounts(keys, values);
      this.keys = PigWriter.of(keys.type());
    }

    @Override
    public List<FieldSchema> fields() {
      return Arrays.asList(keys.field("key"), PigWriter.of(DataType.BIGINT).field("frequency"));
    }

    @Override
    public void add(Tuple input) {
      counts.add(
          PigReaders.field(input, 1), PigReaders.field(input, 2), PigReaders.field(input, 3));
    }

    @Override
    public long estimatedBytes() {
      return counts.estimatedBytes();
    }

    @Override
    public void drainTo(List<Tuple> out) {
      TupleFactory tuples = TupleFactory.getInstance();
      counts.drain((key, count) -> out.add(tuples.newTuple(Arrays.asList(keys.write(key), count))));
    }
  }
}
