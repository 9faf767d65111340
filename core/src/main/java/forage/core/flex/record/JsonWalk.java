package forage.core.flex.record;

import static forage.core.ForageException.printable;
import static forage.core.ForageException.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import forage.core.bytes.Bytes;
import forage.core.options.Options;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Flattens JSON text into a {@link FlatRecord}, in one pass over its tokens.
 *
 * <p>A value that stays whole is measured as Vertica would store it: as a map of 16 bytes, and for
 * each flattened entry 8 more, its key and its value. An array's keys are its indexes.
 */
final class JsonWalk {
  private static final int MAP_BYTES = 16;
  private static final int ENTRY_BYTES = 8;

  private final JsonFactory factory;
  private final byte[] separator;
  private final boolean flattenMaps;
  private final boolean flattenArrays;
  private final @Nullable String startPoint;
  private final boolean rejectOnDuplicate;
  private final int maxDepth;
  private final long maxRecordBytes;
  private final long mostFields;
  private final Shape shape;

  private final Utf8Check utf8 = new Utf8Check();
  private final FlatRecord record = new FlatRecord();
  private final Values values = record.values();
  private final Utf8Buffer path = new Utf8Buffer();
  private final Bytes pathWindow = new Bytes();
  private long keyBytes;
  private int duplicates;
  private int empties;

  /**
   * Prepares for any number of records.
   *
   * @param selection null if every key is wanted
   * @param mostFields how many of a record's keys to keep
   */
  JsonWalk(Options options, @Nullable Selection selection, long mostFields) {
    separator = options.get(RecordOptions.KEY_SEPARATOR).getBytes(UTF_8);
    flattenMaps = options.get(RecordOptions.FLATTEN_MAPS);
    flattenArrays = options.get(RecordOptions.FLATTEN_ARRAYS);
    startPoint = options.find(RecordOptions.START_POINT).orElse(null);
    rejectOnDuplicate = options.get(RecordOptions.REJECT_ON_DUPLICATE);
    maxDepth = options.get(RecordOptions.MAX_DEPTH).intValue();
    maxRecordBytes = options.get(RecordOptions.MAX_RECORD_BYTES);
    // Whether a record is bad must not depend on which keys are wanted.
    this.mostFields = rejectOnDuplicate ? Long.MAX_VALUE : mostFields;
    shape = new Shape(options, rejectOnDuplicate ? null : selection);
    factory =
        new JsonFactoryBuilder()
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(
                StreamReadConstraints.builder()
                    .maxNestingDepth(maxDepth)
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();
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
  boolean walk(Bytes json) throws BadRecord {
    if (json.length() > maxRecordBytes) {
      throw BadRecord.tooLong("it is", maxRecordBytes);
    }
    utf8.require(json);
    if (shape.isFull()) {
      shape.forget();
      record.forget();
    }
    record.reset(json);
    path.truncate(0);
    keyBytes = 0;
    duplicates = 0;
    empties = 0;
    try (JsonParser parser = factory.createParser(json.array(), json.offset(), json.length())) {
      return document(parser);
    } catch (StreamConstraintsException e) {
      throw BadRecord.tooDeep(maxDepth);
    } catch (JsonEOFException e) {
      throw new BadRecord("its JSON ends too soon");
    } catch (JsonProcessingException e) {
      throw new BadRecord("it is not JSON (" + printable(e.getOriginalMessage()) + ")");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean document(JsonParser parser) throws IOException, BadRecord {
    JsonToken first = parser.nextToken();
    if (first == null) {
      return false;
    } else if (first != JsonToken.START_OBJECT) {
      throw new BadRecord("it is not a JSON object");
    } else if (startPoint != null && !seek(parser, startPoint, startPoint.getBytes(UTF_8))) {
      throw new BadRecord("it has no object at startPoint " + quote(startPoint));
    }
    flatten(parser, shape.root());
    while (!parser.getParsingContext().inRoot()) {
      parser.nextToken();
    }
    if (parser.nextToken() != null) {
      throw new BadRecord("more JSON follows its object");
    }
    return true;
  }

  /**
   * Moves to a member's value, and puts its name or index on the path.
   *
   * @param prefix the length of the path before the name
   * @return the value's first token, or null at the end of the object or array
   */
  private @Nullable JsonToken member(JsonParser parser, boolean inObject, int index, int prefix)
      throws IOException, BadRecord {
    path.truncate(prefix);
    if (inObject) {
      String name = parser.nextFieldName();
      if (name == null) {
        return null;
      }
      path.append(name);
    } else {
      path.appendDigits(index);
    }
    JsonToken token = parser.nextToken();
    return token == JsonToken.END_ARRAY ? null : token;
  }

  /** Searches the open object or array, and stops just inside the object that it looks for. */
  private boolean seek(JsonParser parser, String name, byte[] key) throws IOException, BadRecord {
    boolean inObject = parser.isExpectedStartObjectToken();
    int prefix = path.length();
    JsonToken token;
    for (int i = 0; (token = member(parser, inObject, i, prefix)) != null; i++) {
      if (token == JsonToken.START_OBJECT
          && (name.equals(parser.currentName())
              || (path.length() == key.length && Arrays.equals(key, key().copy())))) {
        return true;
      } else if (token.isStructStart()) {
        path.append(separator);
        if (seek(parser, name, key)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Adds the members of the open object or array, and returns their number. */
  private int flatten(JsonParser parser, Member parent) throws IOException, BadRecord {
    boolean inObject = parser.isExpectedStartObjectToken();
    Member member = null;
    for (int count = 0; ; count++) {
      if (inObject) {
        member = shape.named(parser, parent, member);
      } else {
        boolean ended = parser.nextToken() == JsonToken.END_ARRAY;
        member = ended ? null : shape.indexed(count, parent, member);
      }
      if (member == null) {
        return count;
      }
      add(parser, inObject ? parser.nextToken() : parser.currentToken(), member);
    }
  }

  private void add(JsonParser parser, JsonToken token, Member member)
      throws IOException, BadRecord {
    // A long name is repeated in every key below it, so the record's own size is no bound.
    keyBytes += member.key.length();
    if (keyBytes > maxRecordBytes) {
      throw BadRecord.tooLong("its flattened keys are", maxRecordBytes);
    }
    boolean opens = flattens(token) && !member.whole;
    if (!(opens ? member.wantedUnder : member.wanted) || record.size() >= mostFields) {
      parser.skipChildren();
    } else if (opens) {
      int members = flatten(parser, member);
      empties += members == 0 ? 1 : 0;
    } else {
      addField(parser, token, member);
    }
  }

  private boolean flattens(JsonToken token) {
    return token == JsonToken.START_OBJECT
        ? flattenMaps
        : token == JsonToken.START_ARRAY && flattenArrays;
  }

  private void addField(JsonParser parser, JsonToken token, Member member)
      throws IOException, BadRecord {
    int value = values.size();
    long length;
    if (token.isStructStart()) {
      path.truncate(0);
      openNested(parser, token);
      length = MAP_BYTES + measure(parser, 0, token == JsonToken.START_ARRAY);
      closeNested(parser, value);
    } else {
      length = scalar(parser, token);
    }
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
   * @param mapStart where on the path the keys of the map that holds these entries begin
   * @param keep whether the members are a field's elements, and so become values
   */
  private long measure(JsonParser parser, int mapStart, boolean keep)
      throws IOException, BadRecord {
    boolean inObject = parser.isExpectedStartObjectToken();
    int prefix = path.length();
    long size = 0;
    JsonToken token;
    for (int i = 0; (token = member(parser, inObject, i, prefix)) != null; i++) {
      int entry = ENTRY_BYTES + path.length() - mapStart;
      int value = values.size();
      if (token.isStructStart()) {
        openNested(parser, token);
        if (flattens(token)) {
          path.append(separator);
          size += measure(parser, mapStart, false);
        } else {
          size += entry + MAP_BYTES + measure(parser, path.length(), false);
        }
        closeNested(parser, value);
      } else {
        size += entry + scalar(parser, token);
      }
      if (!keep) {
        values.truncate(value);
      }
    }
    return size;
  }

  /** Adds a scalar to the values, and returns its length as Vertica counts it. */
  private long scalar(JsonParser parser, JsonToken token) throws IOException, BadRecord {
    int from = tokenStart(parser);
    if (token != JsonToken.VALUE_STRING) {
      int length = token == JsonToken.VALUE_NULL ? 0 : parser.getTextLength();
      values.close(values.open(kindOf(token), from), from + length);
      return token.isBoolean() ? 1 : length;
    }
    int plain = values.addPlainString(from + 1);
    return plain >= 0
        ? plain
        : values.addDecodedString(
            parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
  }

  private static int tokenStart(JsonParser parser) {
    return (int) parser.currentTokenLocation().getByteOffset();
  }

  private void openNested(JsonParser parser, JsonToken token) {
    values.open(kindOf(token), tokenStart(parser));
  }

  private void closeNested(JsonParser parser, int value) {
    values.close(value, (int) parser.currentLocation().getByteOffset());
  }

  /** For any value but a string. */
  private static JsonKind kindOf(JsonToken token) {
    if (token.isNumeric()) {
      return JsonKind.NUMBER;
    } else if (token.isBoolean()) {
      return JsonKind.BOOLEAN;
    } else if (token.isStructStart()) {
      return token == JsonToken.START_ARRAY ? JsonKind.ARRAY : JsonKind.OBJECT;
    }
    return JsonKind.NULL;
  }

  private Bytes key() {
    return path.slice(0, path.length(), pathWindow);
  }
}
