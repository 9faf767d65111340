package forage.core.flex.record;

import static forage.core.ForageException.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import forage.core.bytes.Bytes;

/** Finds a record's first object with a given name or flattened key. */
final class StartPoint {
  /** Reads the members of the open object, to its end. */
  interface Visitor {
    void visit(JsonCursor json) throws BadRecord;
  }

  private final String text;
  private final byte[] wanted;
  private final byte[] separator;
  private final Visitor visitor;
  private final Utf8Buffer path = new Utf8Buffer();
  private final Bytes window = new Bytes();

  StartPoint(String text, byte[] separator, Visitor visitor) {
    this.text = text;
    this.wanted = text.getBytes(UTF_8);
    this.separator = separator;
    this.visitor = visitor;
  }

  /** Reads the record's own object to its end, and shows the visitor the one that is wanted. */
  void read(JsonCursor json) throws BadRecord {
    path.truncate(0);
    if (!seek(json, true)) {
      throw new BadRecord("it has no object at startPoint " + quote(text));
    }
  }

  private boolean seek(JsonCursor json, boolean inObject) throws BadRecord {
    int prefix = path.length();
    for (int index = 0; json.next(inObject, index); index++) {
      path.truncate(prefix);
      if (inObject) {
        json.readName();
        path.append(json.name());
      } else {
        path.appendDigits(index);
      }
      int form = json.value();
      boolean found =
          form == ValueForm.OBJECT && (isWantedFrom(0) || (inObject && isWantedFrom(prefix)));
      if (found) {
        visitor.visit(json);
      } else if (ValueForm.isNested(form)) {
        path.append(separator);
        found = seek(json, form == ValueForm.OBJECT);
      }
      if (found) {
        json.skipRest(inObject, index + 1);
        return true;
      }
    }
    return false;
  }

  private boolean isWantedFrom(int from) {
    return path.length() - from == wanted.length
        && path.slice(from, path.length(), window).indexOf(wanted, 0) == 0;
  }
}
