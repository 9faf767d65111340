package forage.core.table;

import static forage.core.ForageException.quote;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import forage.core.ForageException;
import forage.core.value.Column;
import forage.core.value.DataType;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * JSON objects, one after another or in an array. The columns are the top-level keys; a record that
 * lacks one has a null there, and of a repeated key the last value counts.
 */
final class JsonFormat implements Format {
  private static final int TOP_RECORDS = 100;
  private static final int MOST_COLUMNS = 100_000;
  private static final StreamReadConstraints LIMITS =
      StreamReadConstraints.builder().maxStringLength(32 << 20).build();

  private final TableOptions options;

  JsonFormat(TableOptions options) {
    this.options = options;
  }

  @Override
  public List<Column> columns(TableFile file, boolean all) throws IOException {
    Set<String> keys = new LinkedHashSet<>();
    try (Rows rows = new Rows(file, Collections.emptyList(), keys::add)) {
      for (long read = 0; (all || read < TOP_RECORDS || keys.isEmpty()) && rows.next(); read++) {
        if (keys.size() > MOST_COLUMNS) {
          throw new ForageException(
              rows.place()
                  + ": the records have over "
                  + MOST_COLUMNS
                  + " keys, too many columns.");
        }
      }
    }
    return keys.stream().map(key -> new Column(key, DataType.STRING)).collect(Collectors.toList());
  }

  @Override
  public FileRows open(TableFile file, List<String> names, Skipped skipped) throws IOException {
    return new Rows(file, names, key -> {});
  }

  private final class Rows implements FileRows {
    private final Consumer<String> otherKeys;
    private final Object2IntMap<String> slotOfKey = new Object2IntOpenHashMap<>();
    private final int[] slots;
    private final @Nullable String[] texts;
    private final CellForm[] forms;
    private final JsonRecords records;
    private final JsonParser parser;

    Rows(TableFile file, List<String> names, Consumer<String> otherKeys) throws IOException {
      names.forEach(name -> slotOfKey.putIfAbsent(name, slotOfKey.size()));
      slotOfKey.defaultReturnValue(-1);
      this.otherKeys = otherKeys;
      this.slots = names.stream().mapToInt(slotOfKey::getInt).toArray();
      this.texts = new String[slotOfKey.size()];
      this.forms = new CellForm[slotOfKey.size()];
      this.records = new JsonRecords(file, options, LIMITS);
      this.parser = records.parser();
    }

    @Override
    public boolean next() throws IOException {
      try {
        if (!records.next()) {
          return false;
        } else if (!parser.isExpectedStartObjectToken()) {
          throw new ForageException(place() + ": a record must be a JSON object, in { and }.");
        }
        Arrays.fill(texts, null);
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
          JsonToken token = parser.nextToken();
          int slot = slotOfKey.getInt(key);
          if (slot >= 0) {
            readCell(token, slot);
            requireWholeCharacters(key, texts[slot]);
          } else {
            otherKeys.accept(key);
            parser.skipChildren();
          }
        }
        return true;
      } catch (JsonProcessingException e) {
        throw records.invalid(e);
      }
    }

    private void readCell(JsonToken token, int slot) throws IOException {
      if (token.isStructStart()) {
        forms[slot] = CellForm.JSON_NESTED;
        texts[slot] = JsonText.of(parser);
        return;
      }
      if (token.isNumeric()) {
        forms[slot] = CellForm.JSON_NUMBER;
      } else {
        forms[slot] = token.isBoolean() ? CellForm.JSON_BOOLEAN : CellForm.JSON_STRING;
      }
      texts[slot] = token == JsonToken.VALUE_NULL ? null : parser.getText();
    }

    /** JSON can escape half of a character, which UTF-8 would turn into a question mark. */
    private void requireWholeCharacters(String key, @Nullable String text) {
      int at = 0;
      while (text != null && at < text.length()) {
        int point = text.codePointAt(at);
        if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
          throw new ForageException(
              place() + ": " + quote(key) + " holds half of a surrogate pair, which is no text.");
        }
        at += Character.charCount(point);
      }
    }

    @Override
    public @Nullable Object cell(int column) {
      return texts[slots[column]];
    }

    @Override
    public CellForm form(int column) {
      return forms[slots[column]];
    }

    @Override
    public String place() {
      return records.place();
    }

    @Override
    public void close() throws IOException {
      records.close();
    }
  }
}
