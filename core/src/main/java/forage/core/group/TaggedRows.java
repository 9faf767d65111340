package forage.core.group;

import forage.core.ForageException;
import forage.core.bytes.ByteKeys;
import forage.core.bytes.Bytes;
import forage.core.function.Aggregation;
import forage.core.function.Call;
import forage.core.function.Counter;
import forage.core.value.DataType;
import forage.core.value.ValueReader;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cogroup over a union, in which each row carries the name of the input that it came from. */
final class TaggedRows implements Aggregation<GroupState> {
  private static final int UNMAPPED = -1;

  /** More distinct tags than this are data, not names, and are not worth remembering. */
  private static final int MOST_TAGS = 1000;

  private final ValueReader tags;
  private final ValueReader records;
  private final List<Input> inputs;
  private final Cogroup cogroup;
  private final Counter unmappedRows;
  private final ByteKeys seenTags = new ByteKeys();
  private final IntArrayList inputOfSeenTag = new IntArrayList();

  TaggedRows(Call call) {
    CogroupSpec spec = new CogroupSpec(call.repeated(), call.options());
    if (spec.inputNames().isPresent()) {
      throw new ForageException("option inputNames is Pig's. Here argument 1 names a row's input.");
    }
    tags = call.argument(0);
    records = call.argument(1);
    inputs = PaddedRecords.inputsOf(records);
    cogroup = new Cogroup(spec, inputs, call.environment()::counter);
    unmappedRows = call.environment().counter("ROWS_OF_UNMAPPED_INPUTS");
  }

  @Override
  public DataType resultType() {
    return cogroup.resultType();
  }

  @Override
  public GroupState newState() {
    return cogroup.newState();
  }

  @Override
  public void add(GroupState group, @Nullable Object[] arguments) {
    Object tag = arguments[0];
    Object record = arguments[1];
    if (tag == null || tags.isNull(tag) || record == null || records.isNull(record)) {
      throw new ForageException(
          "a row's input or columns is null. Tag each side of the UNION ALL with a constant name,"
              + " and build the columns with named_struct.");
    }
    int input = inputNamed(tags.asText(tag));
    if (input == UNMAPPED) {
      // An input may be in the union only to bring its keys.
      unmappedRows.add(1);
    } else {
      group.add(input, record);
    }
  }

  private int inputNamed(Bytes tag) {
    int seen = seenTags.find(tag);
    if (seen >= 0) {
      return inputOfSeenTag.getInt(seen);
    }
    if (seenTags.size() == MOST_TAGS) {
      throw new ForageException(
          "argument 1 (input) has over " + MOST_TAGS + " values. It is the name of a row's input.");
    }
    int input = inputs.size() - 1;
    while (input > UNMAPPED && !inputs.get(input).name().equalsIgnoreCase(tag.toString())) {
      input--;
    }
    seenTags.add(tag);
    inputOfSeenTag.add(input);
    return input;
  }

  @Override
  public @Nullable Object result(GroupState group) {
    return cogroup.result(group);
  }
}
