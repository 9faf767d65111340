package forage.pig.internal;

import forage.core.function.Aggregation;
import forage.core.function.Aggregator;
import forage.core.function.Definition;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** A planned aggregate, with the steps on Pig's objects that all ways of running one share. */
public final class PigAggregation {
  private final Aggregator aggregator;
  private final PigWriter writer;
  private final @Nullable Object[] row;

  public PigAggregation(Definition<Aggregation<?>> definition, Aggregation<?> aggregation) {
    aggregator = new Aggregator(definition, aggregation);
    writer = PigWriter.of(aggregator.resultType());
    row = new Object[definition.signature().arguments().size()];
  }

  FieldSchema resultField() {
    return writer.field(null);
  }

  Aggregator.Group<?> newGroup() {
    return aggregator.newGroup();
  }

  /** Adds the row whose arguments start at the field {@code from}. */
  void add(Aggregator.Group<?> group, Tuple tuple, int from) {
    group.add(PigReaders.unpack(tuple, from, row));
  }

  /** Adds every row of the bag that is a call's only argument. */
  Aggregator.Group<?> addBag(Aggregator.Group<?> group, Tuple input) {
    DataBag bag = (DataBag) PigReaders.field(input, 0);
    if (bag != null) {
      for (Tuple tuple : bag) {
        add(group, tuple, 0);
      }
    }
    return group;
  }

  /** Merges the packed states in one field of the bag that is a call's only argument. */
  Aggregator.Group<?> mergeBag(Aggregator.Group<?> group, Tuple input, int field) {
    DataBag bag = (DataBag) PigReaders.field(input, 0);
    if (bag != null) {
      for (Tuple tuple : bag) {
        DataByteArray packed = (DataByteArray) PigReaders.field(tuple, field);
        if (packed != null) {
          group.merge(packed.get(), packed.size());
        }
      }
    }
    return group;
  }

  DataByteArray pack(Aggregator.Group<?> group) {
    return new DataByteArray(group.pack().copy());
  }

  @Nullable Object result(Aggregator.Group<?> group) {
    return writer.write(group.result());
  }
}
