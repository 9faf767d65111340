package forage.pig.internal;

import forage.core.options.InMapper;
import forage.core.options.Options;
import forage.core.state.BufferBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.NonSpillableDataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/**
 * Aggregates inside a task, before the shuffle, which is where Pig spends its time. It returns an
 * empty bag for most rows, and what it holds when its share of memory is used up or the input ends.
 *
 * <p>Pig signals the end with one more call, on a row of nulls. The first argument repeats a column
 * of the others. That keeps Pig from merging this FOREACH with one before it, whose constants and
 * functions would then fill the last row too:
 *
 * <pre>
 * packed = FOREACH rows GENERATE FLATTEN(Pack(id, id, n));
 * groups = GROUP packed BY $0;
 * </pre>
 *
 * <p>After STREAM, before LIMIT and in fetch mode, Pig gives that signal early or never, and would
 * lose rows. Both fail the task here. So such a function stands only before a GROUP, with at most a
 * FILTER between. Given {@code inMapper=false} among its strings, it holds nothing and is safe
 * anywhere. Nor does it hold anything on Spark, where Pig neither gives the signal nor calls {@link
 * #finish}.
 *
 * @param <B> its buffer
 */
public abstract class BufferingUdf<B extends BufferingUdf.Buffer> extends ForageUdf<DataBag, B> {
  private static final String ADVICE =
      " Pig cannot aggregate inside the mapper at this place in the script, such as after STREAM."
          + " Set inMapper=false.";

  /** The values of Pig's {@code exectype} under which a task is known to get the signal. */
  private static final Pattern SIGNALLING_MODES =
      Pattern.compile("(?i)local|mapred|mapreduce|tez|tez_local");

  private final DataBag nothing = new NonSpillableDataBag(0);
  private final boolean inMapper;
  private @Nullable BufferBudget budget;
  private boolean buffers;
  private boolean ended;
  private boolean drainedAtEnd;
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

    /** Takes a row. Its field 0 is of no use here. */
    void add(Tuple input);

    long estimatedBytes();

    /** Gives up everything, letting go of each part as it is added. */
    void drainTo(List<Tuple> out);
  }

  /** Checks the arguments that follow the first, and makes an empty buffer. */
  protected abstract B newBuffer(List<FieldSchema> arguments);

  @Override
  protected final B plan(List<FieldSchema> arguments) {
    if (arguments.size() < 3) {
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
      // A real row may start with a null too, but then it is not the only call.
      if (drainedAtEnd || PigReaders.field(input, 0) != null) {
        throw refusal("a row arrived after the end of the task's input." + ADVICE);
      }
      drainedAtEnd = true;
      return holdsRows ? drain() : nothing;
    }
    if (budget == null) {
      budget = PigEnvironment.openBudget();
      buffers = inMapper && endIsSignalled();
    }
    B buffer = planned();
    buffer.add(input);
    holdsRows = true;
    return !buffers || budget.isExceededBy(buffer.estimatedBytes()) ? drain() : nothing;
  }

  private static boolean endIsSignalled() {
    Configuration job = UDFContext.getUDFContext().getJobConf();
    return job != null && SIGNALLING_MODES.matcher(job.get("exectype", "")).matches();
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
