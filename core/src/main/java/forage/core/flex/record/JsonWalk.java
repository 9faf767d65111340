package forage.core.flex.record;

import static forage.core.ForageException.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import forage.core.bytes.Bytes;
import forage.core.options.Options;
import org.jspecify.annotations.Nullable;

/**
 * Flattens JSON text into a {@link FlatRecord}, in one pass of a {@link JsonCursor}.
 *
 * <p>A value that stays whole is measured as Vertica would store it: as a map of 16 bytes, and for
 * each flattened entry 8 more, its key and its value. An array's keys are its indexes.
 */
final class JsonWalk {
  private static final int MAP_BYTES = 16;
  private static final int ENTRY_BYTES = 8;

  private final int separatorBytes;
  private final boolean flattenMaps;
  private final boolean flattenArrays;
  private final @Nullable StartPoint startPoint;
  private final boolean rejectOnDuplicate;
  private final long maxRecordBytes;
  private final long mostFields;
  private final Shape shape;
  private final ByteScanner scanner;
  private final JsonCursor judge;

  private final FlatRecord record = new FlatRecord();
  private final Values values = record.values();
  private long keyBytes;
  private int duplicates;
  private int empties;

  /**
   * Prepares for any number of records.
   *
   * @param selection null if every key is wanted
   * @param mostFields how many of a record's keys to keep
   * @param judge reads the records that the scanner does not
   */
  JsonWalk(Options options, @Nullable Selection selection, long mostFields, JsonCursor judge) {
    byte[] separator = options.get(RecordOptions.KEY_SEPARATOR).getBytes(UTF_8);
    separatorBytes = separator.length;
    flattenMaps = options.get(RecordOptions.FLATTEN_MAPS);
    flattenArrays = options.get(RecordOptions.FLATTEN_ARRAYS);
    rejectOnDuplicate = options.get(RecordOptions.REJECT_ON_DUPLICATE);
    maxRecordBytes = options.get(RecordOptions.MAX_RECORD_BYTES);
    // Whether a record is bad must not depend on which keys are wanted.
    this.mostFields = rejectOnDuplicate ? Long.MAX_VALUE : mostFields;
    shape = new Shape(options, rejectOnDuplicate ? null : selection);
    startPoint =
        options
            .find(RecordOptions.START_POINT)
            .map(key -> new StartPoint(key, separator, this::flattenTop))
            .orElse(null);
    scanner = new ByteScanner(options.get(RecordOptions.MAX_DEPTH).intValue());
    this.judge = judge;
  }

  FlatRecord record() {
    return record;
  }

  /** How many values of the last record were replaced by later ones. */
  int duplicates() {
    return duplicates;
  }

  /** How many empty objects or arrays of the last record left no key. */
  int empties() {
    return empties;
  }

  /** Fills the record. Blank text leaves it empty, and gives false. */
  boolean walk(Bytes text) throws BadRecord {
    try {
      return walk(text, scanner);
    } catch (BadRecord unusual) {
      // Even if a rule of ours was broken: a fault that the scanner had not reached may come first.
      return walk(text, judge);
    }
  }

  /** Fills the record afresh, with this cursor alone. */
  boolean walk(Bytes text, JsonCursor json) throws BadRecord {
    if (text.length() > maxRecordBytes) {
      throw BadRecord.tooLong("it is", maxRecordBytes);
    }
    if (shape.isFull()) {
      shape.forget();
      record.forget();
    }
    record.reset(text);
    keyBytes = 0;
    duplicates = 0;
    empties = 0;
    if (!json.open(text)) {
      return false;
    } else if (json.value() != ValueForm.OBJECT) {
      throw new BadRecord("it is not a JSON object");
    } else if (startPoint == null) {
      flattenTop(json);
    } else {
      startPoint.read(json);
    }
    if (!json.atEnd()) {
      throw new BadRecord("more JSON follows its object");
    }
    return true;
  }

  private void flattenTop(JsonCursor json) throws BadRecord {
    flatten(json, true, shape.root());
  }

  /** Adds the members of the open object or array, and returns their number. */
  private int flatten(JsonCursor json, boolean inObject, Member parent) throws BadRecord {
    Member member = null;
    int index = 0;
    for (; json.next(inObject, index); index++) {
      member = inObject ? shape.named(json, parent, member) : shape.indexed(index, parent, member);
      int form = json.value();
      // A long name is repeated in every key below it, so the record's own size is no bound.
      keyBytes += member.key.length();
      if (keyBytes > maxRecordBytes) {
        throw BadRecord.tooLong("its flattened keys are", maxRecordBytes);
      }
      if (ValueForm.isNested(form)) {
        addNested(json, form, member);
      } else if (member.wanted && record.size() < mostFields) {
        put(member, values.size(), addScalar(json, form));
      }
    }
    return index;
  }

  private void addNested(JsonCursor json, int form, Member member) throws BadRecord {
    boolean isObject = form == ValueForm.OBJECT;
    boolean opens = flattens(isObject) && !member.whole;
    if (!(opens ? member.wantedUnder : member.wanted) || record.size() >= mostFields) {
      json.skipRest(isObject, 0);
    } else if (opens) {
      int members = flatten(json, isObject, member);
      empties += members == 0 ? 1 : 0;
    } else {
      int value = values.add(form, json.start(), 0);
      long length = MAP_BYTES + measure(json, isObject, 0, !isObject);
      values.close(value, json.end());
      put(member, value, length);
    }
  }

  private boolean flattens(boolean isObject) {
    return isObject ? flattenMaps : flattenArrays;
  }

  private void put(Member member, int value, long length) throws BadRecord {
    if (member.field == null) {
      member.field = record.fieldOf(member.key);
    }
    if (!record.put(member.field, value, length)) {
      if (rejectOnDuplicate) {
        throw new BadRecord(
            "key " + quote(member.key.toString()) + " is repeated (rejectOnDuplicate)");
      }
      duplicates++;
    }
  }

  /**
   * Sums the entries of the open object or array.
   *
   * @param prefix the bytes that come before a member's name in its flattened key
   * @param keep whether the members are a field's elements, and so become values
   */
  private long measure(JsonCursor json, boolean inObject, long prefix, boolean keep)
      throws BadRecord {
    long size = 0;
    for (int index = 0; json.next(inObject, index); index++) {
      if (inObject) {
        json.readName();
      }
      long key = prefix + (inObject ? json.name().length() : digits(index));
      int form = json.value();
      int value = values.size();
      if (ValueForm.isNested(form)) {
        boolean isObject = form == ValueForm.OBJECT;
        values.add(form, json.start(), 0);
        size +=
            flattens(isObject)
                ? measure(json, isObject, key + separatorBytes, false)
                : ENTRY_BYTES + key + MAP_BYTES + measure(json, isObject, 0, false);
        values.close(value, json.end());
      } else {
        size += ENTRY_BYTES + key + addScalar(json, form);
      }
      if (!keep) {
        values.truncate(value);
      }
    }
    return size;
  }

  private static int digits(int number) {
    int digits = 1;
    for (int rest = number; rest >= 10; rest /= 10) {
      digits++;
    }
    return digits;
  }

  /** Adds a scalar to the values, and returns its length as Vertica counts it. */
  private int addScalar(JsonCursor json, int form) throws BadRecord {
    if (form == ValueForm.DECODED_STRING) {
      return values.addDecodedString(json);
    }
    int from = json.start();
    int to = json.end();
    values.add(form, from, to);
    return form == ValueForm.NULL ? 0 : form == ValueForm.BOOLEAN ? 1 : to - from;
  }
}
