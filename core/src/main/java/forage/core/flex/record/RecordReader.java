package forage.core.flex.record;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.bytes.Bytes;
import forage.core.function.Call;
import forage.core.function.Counter;
import forage.core.options.OnBadRecord;
import forage.core.value.DataType;
import forage.core.value.Kind;
import forage.core.value.ValueReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a call's first argument, JSON text, a map or a struct, under the {@link RecordOptions}. */
public final class RecordReader {
  /** Completes "must be ...", for a signature. */
  public static final String WANTS = "JSON text or a map";

  /** The counter of the records that {@code onBadRecord=skip} leaves out. */
  public static final String SKIPPED_COUNTER = "BAD_RECORDS_SKIPPED";

  /** More than a message shows, so that the message marks the cut. */
  private static final int SHOWN_BYTES = 400;

  /** What came of one argument. */
  public enum Outcome {
    /** {@link #record} holds it. */
    READ,
    /** It was null or blank. */
    ABSENT,
    /** It was bad, and has been counted. */
    SKIPPED
  }

  private final ValueReader argument;
  private final @Nullable MapJson maps;
  private final JsonWalk walk;
  private final boolean skipBad;
  private final Counter skipped;
  private final Counter replaced;
  private final Counter dropped;

  private RecordReader(Call call, @Nullable Selection selection, long mostFields) {
    argument = call.argument(0);
    maps = argument.type().kind().isPrimitive() ? null : new MapJson(argument);
    JsonCursor judge = new JacksonCursor(call.options().get(RecordOptions.MAX_DEPTH).intValue());
    walk = new JsonWalk(call.options(), selection, mostFields, judge);
    skipBad = call.options().get(OnBadRecord.OPTION) == OnBadRecord.SKIP;
    skipped = call.environment().counter(SKIPPED_COUNTER);
    replaced = call.environment().counter("DUPLICATE_KEYS_REPLACED");
    dropped = call.environment().counter("EMPTY_OBJECTS_DROPPED");
  }

  public static RecordReader ofAllKeys(Call call) {
    return ofFirstKeys(call, Long.MAX_VALUE);
  }

  /** A reader that leaves out a record's keys beyond this many, for a caller who refuses those. */
  public static RecordReader ofFirstKeys(Call call, long count) {
    return new RecordReader(call, null, count);
  }

  /** A reader that may leave out any key but these. */
  public static RecordReader ofKeys(Call call, List<String> keys) {
    return new RecordReader(
        call, new Selection(keys, call.options().get(RecordOptions.KEY_SEPARATOR)), Long.MAX_VALUE);
  }

  public static boolean accepts(DataType type) {
    return type.kind().isText() || type.kind() == Kind.MAP;
  }

  /** Whether a string may stand for a number or a boolean, as in a map and unlike in JSON. */
  public boolean hasUntypedText() {
    return argument.type().kind() == Kind.MAP;
  }

  /** The record last read, valid until the next is read or the engine moves on. */
  public FlatRecord record() {
    return walk.record();
  }

  public Outcome read(@Nullable Object value) {
    if (value == null || argument.isNull(value)) {
      return Outcome.ABSENT;
    }
    try {
      if (!walk.walk(maps == null ? argument.asText(value) : maps.write(value))) {
        return Outcome.ABSENT;
      }
    } catch (BadRecord bad) {
      if (!skipBad) {
        throw refusal(bad, maps == null ? argument.asText(value) : maps.written());
      }
      skipped.add(1);
      return Outcome.SKIPPED;
    }
    if (walk.duplicates() > 0) {
      replaced.add(walk.duplicates());
    }
    if (walk.empties() > 0) {
      dropped.add(walk.empties());
    }
    return Outcome.READ;
  }

  private static ForageException refusal(BadRecord bad, Bytes json) {
    Bytes start =
        new Bytes().set(json.array(), json.offset(), Math.min(json.length(), SHOWN_BYTES));
    return new ForageException(
        "record "
            + quote(start.toString())
            + " is bad: "
            + bad.getMessage()
            + ". Set onBadRecord=skip to leave such records out.");
  }
}
