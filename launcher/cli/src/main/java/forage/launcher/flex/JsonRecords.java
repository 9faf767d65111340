package forage.launcher.flex;

import static forage.core.ForageException.printable;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import forage.core.ForageException;
import forage.core.flex.record.RecordOptions;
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
  private static final Pattern DOCUMENT_START =
      Pattern.compile(
          """
      \\s* (?: \\[ \\s* (?: [\\[\\]{"] | (?:null|true|false|-?\\d+(?:\\.\\d+)?) \\s* [,\\]] | $ )
             | \\{ [\\ \\t]* [\\r\\n] \\s* (?: ["}] | $ ) )
      """,
          Pattern.COMMENTS);

  private static final int START_CHARS = 1024;

  private final TableOptions options;
  private final long maxRecordBytes;

  /** A record of a document has no end to skip to, so it is read whole if the job is to skip it. */
  private final int mostChars;

  private final JsonFactory json;

  JsonRecords(TableOptions options, long maxRecordBytes, boolean skipsBadRecords) {
    this.options = options;
    this.maxRecordBytes = maxRecordBytes;
    mostChars =
        skipsBadRecords ? Integer.MAX_VALUE : (int) Math.min(maxRecordBytes, Integer.MAX_VALUE);
    json =
        new JsonFactoryBuilder()
            .streamReadConstraints(
                StreamReadConstraints.builder()
                    .maxNestingDepth(RecordOptions.DEEPEST + 1)
                    .maxNameLength(mostChars)
                    .maxNumberLength(mostChars)
                    .maxStringLength(mostChars)
                    .build())
            .build();
  }

  /** A line is cut once it is sure to be longer than {@code maxRecordBytes}, and so to be bad. */
  void forEach(TableFile file, Consumer<String> action) {
    try (BufferedReader text = file.openText(options)) {
      if (isDocument(text)) {
        forEachValue(file, json.createParser(text), action);
        return;
      }
      BufferedReader lines = new BufferedReader(new CutLines(text, maxRecordBytes + 1));
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (line.length() > maxRecordBytes || !line.isBlank()) {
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

  private void forEachValue(TableFile file, JsonParser parser, Consumer<String> action)
      throws IOException {
    try {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        boolean outerArray =
            token == JsonToken.END_ARRAY
                || (token == JsonToken.START_ARRAY
                    && parser.getParsingContext().getParent().inRoot());
        if (!outerArray) {
          action.accept(JsonText.of(parser, mostChars));
        }
      }
    } catch (StreamConstraintsException e) {
      throw new ForageException(
          "%s, line %d: a record is longer than maxRecordBytes=%d, or deeper than any maxDepth."
              .formatted(file, parser.currentLocation().getLineNr(), maxRecordBytes),
          e);
    } catch (JsonProcessingException e) {
      throw new ForageException(
          "%s, line %d: this is not valid JSON: %s. Only JSON Lines can have bad records skipped."
              .formatted(
                  file, parser.currentLocation().getLineNr(), printable(e.getOriginalMessage())),
          e);
    }
  }
}
