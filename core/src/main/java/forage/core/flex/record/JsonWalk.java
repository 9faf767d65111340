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
import forage.core.bytes.ByteKeys;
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
  private final ByteKeys keepWhole = new ByteKeys();
  private final @Nullable String startPoint;
  private final boolean rejectOnDuplicate;
  private final int maxDepth;
  private final long maxRecordBytes;
  private final @Nullable Selection selection;

  private final FlatRecord record = new FlatRecord();
  private final Values values = record.values();
  private final Utf8Buffer path = new Utf8Buffer();
  private final Bytes pathWindow = new Bytes();
  private long keyBytes;
  private int duplicates;
  private int empties;

  /** With no selection, every key is wanted. */
  JsonWalk(Options options, @Nullable Selection selection) {
    separator = options.get(RecordOptions.KEY_SEPARATOR).getBytes(UTF_8);
    flattenMaps = options.get(RecordOptions.FLATTEN_MAPS);
    flattenArrays = options.get(RecordOptions.FLATTEN_ARRAYS);
    options
        .find(RecordOptions.KEEP_WHOLE)
        .ifPresent(paths -> paths.forEach(whole -> keepWhole.add(Bytes.of(whole.key()))));
    startPoint = options.find(RecordOptions.START_POINT).orElse(null);
    rejectOnDuplicate = options.get(RecordOptions.REJECT_ON_DUPLICATE);
    maxDepth = options.get(RecordOptions.MAX_DEPTH).intValue();
    maxRecordBytes = options.get(RecordOptions.MAX_RECORD_BYTES);
    // Whether a record is bad must not depend on which keys are wanted.
    this.selection = rejectOnDuplicate ? null : selection;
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
    path.truncate(0);
    flatten(parser);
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
  private int flatten(JsonParser parser) throws IOException, BadRecord {
    boolean inObject = parser.isExpectedStartObjectToken();
    int prefix = path.length();
    int count = 0;
    for (JsonToken token; (token = member(parser, inObject, count, prefix)) != null; count++) {
      // A long name is repeated in every key below it, so the record's own size is no bound.
      keyBytes += path.length();
      if (keyBytes > maxRecordBytes) {
        throw BadRecord.tooLong("its flattened keys are", maxRecordBytes);
      }
      Bytes key = key();
      boolean opens = flattens(token) && keepWhole.find(key) < 0;
      if (selection != null && !(opens ? selection.wantsUnder(key) : selection.wants(key))) {
        parser.skipChildren();
      } else if (opens) {
        path.append(separator);
        int members = flatten(parser);
        empties += members == 0 ? 1 : 0;
      } else {
        addField(parser, token);
      }
    }
    return count;
  }

  private boolean flattens(JsonToken token) {
    return token == JsonToken.START_OBJECT
        ? flattenMaps
        : token == JsonToken.START_ARRAY && flattenArrays;
  }

  private void addField(JsonParser parser, JsonToken token) throws IOException, BadRecord {
    int keyLength = path.length();
    int value = open(parser, token);
    long length =
        token.isStructStart()
            ? MAP_BYTES + measure(parser, keyLength, token == JsonToken.START_ARRAY)
            : scalar(parser, token);
    close(parser, token, value);
    path.truncate(keyLength);
    if (!record.put(key(), value, length)) {
      if (rejectOnDuplicate) {
        throw new BadRecord("key " + quote(key().toString()) + " is repeated (rejectOnDuplicate)");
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
      int element = keep ? open(parser, token) : -1;
      int entry = ENTRY_BYTES + path.length() - mapStart;
      if (flattens(token)) {
        path.append(separator);
        size += measure(parser, mapStart, false);
      } else if (token.isStructStart()) {
        size += entry + MAP_BYTES + measure(parser, path.length(), false);
      } else {
        size += entry + scalar(parser, token);
      }
      if (keep) {
        close(parser, token, element);
      }
    }
    return size;
  }

  /** Adds a scalar's text to the buffer, and returns its length as Vertica counts it. */
  private long scalar(JsonParser parser, JsonToken token) throws IOException, BadRecord {
    if (token == JsonToken.VALUE_NULL) {
      return 0;
    }
    Utf8Buffer text = values.buffer();
    int start = text.length();
    text.append(parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
    return token.isBoolean() ? 1 : text.length() - start;
  }

  private int open(JsonParser parser, JsonToken token) {
    return values.open(
        kindOf(token),
        token.isStructStart()
            ? (int) parser.currentTokenLocation().getByteOffset()
            : values.buffer().length());
  }

  private void close(JsonParser parser, JsonToken token, int value) {
    values.close(
        value,
        token.isStructStart()
            ? (int) parser.currentLocation().getByteOffset()
            : values.buffer().length());
  }

  private static JsonKind kindOf(JsonToken token) {
    if (token == JsonToken.VALUE_STRING) {
      return JsonKind.STRING;
    } else if (token.isNumeric()) {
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
