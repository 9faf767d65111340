package forage.launcher.flex;

import static forage.core.ForageException.printable;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import forage.core.ForageException;
import forage.core.table.JsonText;
import forage.core.table.TableFile;
import forage.core.table.TableOptions;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Cuts a JSON file into the texts of its records. The job judges whether those are good. */
final class JsonRecords {
  /** How an array or a pretty-printed object starts. Any other file has a record on each line. */
  private static final Pattern DOCUMENT_START = Pattern.compile("\\s*(\\[|\\{[ \\t]*[\\r\\n])");

  private static final int START_CHARS = 1024;

  /** The job's maxRecordBytes is the limit that a user can see and set. */
  private static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNameLength(Integer.MAX_VALUE)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .maxStringLength(Integer.MAX_VALUE)
                  .build())
          .build();

  private JsonRecords() {}

  static void forEach(TableFile file, TableOptions options, Consumer<String> action) {
    try (BufferedReader text = file.openText(options)) {
      if (isDocument(text)) {
        forEachValue(file, JSON.createParser(text), action);
        return;
      }
      for (String line = text.readLine(); line != null; line = text.readLine()) {
        if (!line.isBlank()) {
          action.accept(line);
        }
      }
    } catch (IOException e) {
      throw file.unreadable(e, options);
    }
  }

  private static boolean isDocument(BufferedReader text) throws IOException {
    char[] start = new char[START_CHARS];
    text.mark(START_CHARS);
    int length = Math.max(0, text.read(start));
    text.reset();
    return DOCUMENT_START.matcher(new String(start, 0, length)).lookingAt();
  }

  private static void forEachValue(TableFile file, JsonParser parser, Consumer<String> action)
      throws IOException {
    try {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        boolean outerArray =
            token == JsonToken.END_ARRAY
                || (token == JsonToken.START_ARRAY
                    && parser.getParsingContext().getParent().inRoot());
        if (!outerArray) {
          action.accept(JsonText.of(parser));
        }
      }
    } catch (JsonProcessingException e) {
      throw new ForageException(
          "%s, line %d: this is not valid JSON: %s. Only JSON Lines can have bad records skipped."
              .formatted(
                  file, parser.currentLocation().getLineNr(), printable(e.getOriginalMessage())),
          e);
    }
  }
}
