package forage.pig.internal;

import static org.apache.pig.data.DataType.BYTEARRAY;
import static org.apache.pig.data.DataType.TUPLE;

import forage.core.function.Aggregation;
import forage.core.function.Aggregator;
import forage.core.function.Definition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.pig.data.SizeUtil;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * The mapper's half of any {@link Aggregation}. It takes (any column, group, arguments...) and
 * gives tuples of (group, packed state, types), which a {@link MergingUdf} takes after a GROUP BY
 * $0.
 *
 * <p>The group is in its {@linkplain ShuffleKeys shared form}. The last field starts with the group
 * as it was written, where that may differ, and is otherwise null. The rest of its schema tells the
 * other half the arguments' types.
 */
public abstract class PackingUdf extends BufferingUdf<PackingUdf.Groups> {
  static final int STATE_FIELD = 1;
  private static final int TYPES_FIELD = 2;

  private final Definition<Aggregation<?>> definition;

  protected PackingUdf(Definition<Aggregation<?>> definition, String... strings) {
    super(strings);
    this.definition = definition;
  }

  @Override
  protected final String name() {
    return definition.signature().name();
  }

  /** Whether a row whose group is null counts as a row of nulls. */
  boolean needsGroup() {
    return false;
  }

  /** The arguments' types, given the fields of this function's tuples. */
  static List<FieldSchema> argumentTypes(List<FieldSchema> packed) {
    List<FieldSchema> types = packed.get(TYPES_FIELD).schema.getFields();
    return types.subList(1, types.size());
  }

  /** The group of one of this function's tuples as it was written, if it came along. */
  static @Nullable Object writtenKey(Tuple packed) {
    Tuple types = (Tuple) PigReaders.field(packed, TYPES_FIELD);
    return types == null ? null : PigReaders.field(types, 0);
  }

  @Override
  protected final Groups newBuffer(List<FieldSchema> input) {
    FieldSchema key = input.get(0);
    List<FieldSchema> arguments = input.subList(1, input.size());
    List<FieldSchema> types = new ArrayList<>();
    types.add(PigWriter.field("written", key.type, key.schema));
    for (FieldSchema argument : arguments) {
      types.add(PigWriter.field("argument" + types.size(), argument.type, argument.schema));
    }
    return new Groups(
        new PigAggregation(definition, bind(definition, arguments)),
        needsGroup(),
        Arrays.asList(
            PigWriter.field("forage_group", key.type, key.schema),
            PigWriter.field("forage_state", BYTEARRAY, null),
            PigWriter.field("forage_types", TUPLE, new Schema(types))));
  }

  /** The groups that a task has seen since its last flush. */
  protected static final class Groups implements Buffer {
    private static final int MAP_ENTRY_BYTES = 48;

    private static final Tuple NULLS = TupleFactory.getInstance().newTuple();

    private final PigAggregation call;
    private final boolean needsGroup;
    private final List<FieldSchema> fields;
    private final Map<@Nullable Object, Aggregator.Group<?>> groups = new HashMap<>();
    private long bytes;

    Groups(PigAggregation call, boolean needsGroup, List<FieldSchema> fields) {
      this.needsGroup = needsGroup;
      this.call = call;
      this.fields = fields;
    }

    @Override
    public List<FieldSchema> fields() {
      return fields;
    }

    @Override
    public void add(Tuple input) {
      Object key = PigReaders.field(input, 1);
      Aggregator.Group<?> group = groups.get(key);
      if (group == null) {
        group = call.newGroup();
        groups.put(key, group);
        bytes += MAP_ENTRY_BYTES + SizeUtil.getPigObjMemSize(key);
      } else {
        bytes -= group.estimatedBytes();
      }
      call.add(group, key == null && needsGroup ? NULLS : input, 2);
      bytes += group.estimatedBytes();
    }

    @Override
    public long estimatedBytes() {
      return bytes;
    }

    @Override
    public void drainTo(List<Tuple> out) {
      TupleFactory tuples = TupleFactory.getInstance();
      Iterator<Map.Entry<@Nullable Object, Aggregator.Group<?>>> held =
          groups.entrySet().iterator();
      while (held.hasNext()) {
        Map.Entry<@Nullable Object, Aggregator.Group<?>> entry = held.next();
        Object key = entry.getKey();
        Tuple written = ShuffleKeys.hasForms(key) ? tuples.newTuple(key) : null;
        out.add(
            tuples.newTuple(
                Arrays.asList(ShuffleKeys.shared(key), call.pack(entry.getValue()), written)));
        held.remove();
      }
      bytes = 0;
    }
  }
}
