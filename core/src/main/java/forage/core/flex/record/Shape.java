package forage.core.flex.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import forage.core.bytes.ByteKeys;
import forage.core.bytes.Bytes;
import forage.core.options.Options;
import java.io.IOException;
import java.util.HashMap;
import org.jspecify.annotations.Nullable;

/**
 * The members that earlier records had. Records mostly repeat each other's order, so the next name
 * is usually known, and comparing it with the parser's bytes spares building and hashing its key.
 */
final class Shape {
  private static final long MOST_REMEMBERED_BYTES = 1 << 22;

  /** A member with its name, its entry in the parent's map and its field, without their text. */
  private static final int MEMBER_BYTES = 400;

  private final byte[] separator;
  private final ByteKeys keepWhole = new ByteKeys();
  private final @Nullable Selection selection;
  private final Utf8Buffer path = new Utf8Buffer();
  private final Member root = new Member(new Bytes(), null, false, null);
  private long bytes;

  Shape(Options options, @Nullable Selection selection) {
    this.selection = selection;
    separator = options.get(RecordOptions.KEY_SEPARATOR).getBytes(UTF_8);
    options
        .find(RecordOptions.KEEP_WHOLE)
        .ifPresent(paths -> paths.forEach(whole -> keepWhole.add(Bytes.of(whole.key()))));
  }

  Member root() {
    return root;
  }

  /** Whether new members are no longer remembered. */
  boolean isFull() {
    return bytes > MOST_REMEMBERED_BYTES;
  }

  void forget() {
    root.children = null;
    root.first = null;
    bytes = 0;
  }

  /**
   * Moves the parser to the next name of the open object.
   *
   * @param previous the member before it in this object
   * @return its member, or null at the end of the object
   */
  @Nullable Member named(JsonParser parser, Member parent, @Nullable Member previous)
      throws IOException, BadRecord {
    Member expected = previous == null ? parent.first : previous.next;
    if (expected == null || expected.name == null) {
      parser.nextToken();
    } else if (parser.nextFieldName(expected.name)) {
      return expected;
    }
    return parser.hasToken(JsonToken.FIELD_NAME)
        ? find(parent, previous, parser.currentName())
        : null;
  }

  /** The member for an array's element, whose previous member has the index before. */
  Member indexed(int index, Member parent, @Nullable Member previous) throws BadRecord {
    Member expected = previous == null ? parent.first : previous.next;
    return expected != null && expected.name == null ? expected : find(parent, previous, index);
  }

  private Member find(Member parent, @Nullable Member previous, Object step) throws BadRecord {
    Member member = parent.children == null ? null : parent.children.get(step);
    if (member == null) {
      member = create(parent, step);
      if (isFull()) {
        return member;
      }
      if (parent.children == null) {
        parent.children = new HashMap<>();
      }
      parent.children.put(step, member);
      bytes += MEMBER_BYTES + 5L * member.key.length();
    }
    if (previous == null) {
      parent.first = member;
    } else {
      previous.next = member;
    }
    return member;
  }

  private Member create(Member parent, Object step) throws BadRecord {
    path.truncate(0);
    if (!parent.equals(root)) {
      path.append(parent.key.array());
      path.append(separator);
    }
    path.append(step.toString());
    Bytes key = path.slice(0, path.length(), new Bytes());
    key.set(key.copy());
    String name = step instanceof String ? (String) step : null;
    return new Member(key, name, keepWhole.find(key) >= 0, selection);
  }
}
