package forage.core.table;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.io.StringWriter;

/** Copies JSON as compact text. */
final class JsonText {
  private static final JsonFactory JSON = new JsonFactory();

  private JsonText() {}

  /**
   * The value at which the parser stands, which is left at that value's end. Numbers keep their
   * text, which Jackson's own copy would pass through a double.
   */
  static String of(JsonParser parser) throws IOException {
    return of(parser, Long.MAX_VALUE);
  }

  /** Gives up, as Jackson does at its own limits, some time after the text exceeds this length. */
  static String of(JsonParser parser, long mostChars) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = JSON.createGenerator(text)) {
      for (JsonToken token = parser.currentToken(); ; token = parser.nextToken()) {
        if (token.isNumeric()) {
          out.writeNumber(parser.getText());
        } else {
          out.copyCurrentEvent(parser);
        }
        if (out.getOutputContext().inRoot()) {
          break;
        } else if (text.getBuffer().length() > mostChars) {
          throw new StreamConstraintsException(
              "a value is longer than " + mostChars + " characters");
        }
      }
    }
    return text.toString();
  }
}
