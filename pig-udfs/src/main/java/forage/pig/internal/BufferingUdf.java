package forage.pig.internal;

import forage.core.options.InMapper;
import forage.core.options.Options;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.NonSpillableDataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * Aggregates inside a task, before the shuffle, which is where Pig spends its time. It returns an
 * empty bag for most rows, and what it holds when its share of memory is used up or the input ends.
 *
 * <p>Pig signals the end with one more call, on a row of nulls. To tell that from data, the first
 * argument is a column that is true in every real row. The FILTER keeps Pig from merging the two
 * FOREACHes, which would make it true in the last call too:
 *
 * <pre>
 * marked = FILTER (FOREACH rows GENERATE true AS present, id, n) BY present;
 * packed = FOREACH marked GENERATE FLATTEN(Pack(present, id, n));
 * groups = GROUP packed BY $0;
 * </pre>
 *
 * <p>After STREAM, before LIMIT and in fetch mode, Pig gives that signal early or never, and would
 * lose rows. Both fail the task here. So such a function stands only directly before a GROUP. Given
 * {@code inMapper=false} among its strings, it holds nothing and is safe anywhere.
 *
 * @param <B> its buffer
 */
public abstract class BufferingUdf<B extends BufferingUdf.Buffer> extends ForageUdf<DataBag, B> {
  private static final String ADVICE =
      " Pig cannot aggregate inside the mapper at this place in the script, such as after STREAM."
          + " Set inMapper=false.";

  private final DataBag nothing = new NonSpillableDataBag(0);
  private final boolean inMapper;
  private @Nullable BufferBudget budget;
  private boolean ended;
  private boolean holdsRows;

  protected BufferingUdf(String... strings) {
    super(Arrays.stream(strings).filter(s -> !MacroOptions.setsInMapper(s)).toArray(String[]::new));
    List<String> own =
        Arrays.stream(strings).filter(MacroOptions::setsInMapper).collect(Collectors.toList());
    inMapper = Options.parse(Collections.singletonList(InMapper.OPTION), own).get(InMapper.OPTION);
  }

  /** What a task holds between flushes. */
  public interface Buffer {
    /** The fields of the tuples that {@link #drainTo} gives. */
    List<FieldSchema> fields();

    /** Takes a row. Its field 0 is the marker. */
    void add(Tuple input);

    long estimatedBytes();

    /** Gives up everything, letting go of each part as it is added. */
    void drainTo(List<Tuple> out);
  }

  /** Checks the arguments that follow the marker, and makes an empty buffer. */
  protected abstract B newBuffer(List<FieldSchema> arguments);

  @Override
  protected final B plan(List<FieldSchema> arguments) {
    if (arguments.isEmpty() || arguments.get(0).type != org.apache.pig.data.DataType.BOOLEAN) {
      throw refusal(getClass().getName() + " is only for Forage's macros and job scripts.");
    }
    return newBuffer(arguments.subList(1, arguments.size()));
  }

  @Override
  protected final FieldSchema result(B buffer) {
    return PigWriter.bagField(buffer.fields());
  }

  @Override
  public final boolean needEndOfAllInputProcessing() {
    return inMapper;
  }

  @Override
  public final void setEndOfAllInput(boolean endOfAllInput) {
    ended = endOfAllInput;
  }

  @Override
  public final DataBag exec(Tuple input) {
    if (ended) {
      if (PigReaders.field(input, 0) != null) {
        throw refusal("a row arrived after the end of the task's input." + ADVICE);
      }
      return holdsRows ? drain() : nothing;
    }
    if (budget == null) {
      budget = BufferBudget.open();
    }
    B buffer = planned();
    buffer.add(input);
    holdsRows = true;
    return !inMapper || budget.isExceededBy(buffer.estimatedBytes()) ? drain() : nothing;
  }

  private DataBag drain() {
    List<Tuple> out = new ArrayList<>();
    planned().drainTo(out);
    holdsRows = false;
    return new NonSpillableDataBag(out);
  }

  @Override
  public final void finish() {
    super.finish();
    if (budget != null) {
      budget.close();
    }
    if (holdsRows) {
      throw refusal("the task ended while rows were still held." + ADVICE);
    }
  }
}
