package forage.core.flex.keys;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.bytes.ByteKeys;
import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import forage.core.flex.record.Field;
import forage.core.flex.record.FlatRecord;
import forage.core.options.Option;
import forage.core.state.MergeableState;
import java.util.ArrayList;
import java.util.List;

/** A keys table in the making. It grows with the distinct keys, never with the records. */
public final class KeyProfile implements MergeableState {
  public static final Option<Long> MAX_DISTINCT_KEYS =
      Option.integer(
          "maxDistinctKeys",
          "100000",
          1,
          100_000_000,
          "More keys than this in one keys table stop the job.");

  private final long maxDistinctKeys;
  private final String separator;
  private final ByteKeys keys = new ByteKeys();
  private final List<KeyStats> stats = new ArrayList<>();
  private final Bytes window = new Bytes();

  /** Stands for this profile in fields, which outlive it and must not keep it in memory. */
  private final Object identity = new Object();

  public KeyProfile(long maxDistinctKeys, String keySeparator) {
    this.maxDistinctKeys = maxDistinctKeys;
    this.separator = keySeparator;
  }

  /** Adds a record. Untyped text may be a number or a boolean. */
  public void add(FlatRecord record, boolean untypedText) {
    for (int i = 0; i < record.size(); i++) {
      Field field = record.field(i);
      int number = field.numberGivenBy(identity);
      if (number < 0) {
        number = numberOf(field.key());
        field.giveNumber(identity, number);
      }
      stats.get(number).add(field, record.values(), untypedText, window);
    }
  }

  private int numberOf(Bytes key) {
    int number = keys.add(key);
    if (number == stats.size()) {
      if (number >= maxDistinctKeys) {
        throw tooManyKeys();
      }
      stats.add(new KeyStats());
    }
    return number;
  }

  private ForageException tooManyKeys() {
    List<String> all = new ArrayList<>();
    for (int i = 0; i < keys.size(); i++) {
      all.add(keys.get(i, window).toString());
    }
    String advice =
        KeyTree.widestParent(all, separator)
            .map(
                path ->
                    "They multiply under "
                        + quote(path)
                        + ". Name that path in keepWhole to make it one key")
            .orElse(
                "They multiply at the top level, out of reach of keepWhole. Filter the records or"
                    + " set startPoint");
    return new ForageException(
        "the records have more keys than maxDistinctKeys="
            + maxDistinctKeys
            + ". "
            + advice
            + ", or raise the limit.");
  }

  /** The keys table so far. A key of the previous table keeps its column name. */
  public KeysTable toTable(VerticaGuess guess, KeysTable previous) {
    List<KeyRow> rows = new ArrayList<>();
    for (int i = 0; i < stats.size(); i++) {
      String key = keys.get(i, window).toString();
      rows.add(stats.get(i).toRow(key, guess, previous.find(key)));
    }
    return KeysTable.naming(rows, previous);
  }

  @Override
  public void writeTo(ByteWriter out) {
    out.writeLong(stats.size());
    for (int i = 0; i < stats.size(); i++) {
      out.writeBytes(keys.get(i, window));
      stats.get(i).writeTo(out);
    }
  }

  @Override
  public void mergeFrom(ByteReader in) {
    for (int left = in.readCount(); left > 0; left--) {
      stats.get(numberOf(in.readBytes())).mergeFrom(in);
    }
  }

  @Override
  public long estimatedBytes() {
    return 144 + keys.estimatedBytes() + (long) KeyStats.ESTIMATED_BYTES * stats.size();
  }
}
