package forage.core.flex.record;

import com.fasterxml.jackson.core.io.SerializedString;
import forage.core.bytes.Bytes;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A place in the records' shape: a name or an index, under the member that holds it. */
final class Member {
  /** The flattened key. */
  final Bytes key;

  /** The name in an object, or null in an array. */
  final @Nullable SerializedString name;

  /** Whether {@code keepWhole} names it. */
  final boolean whole;

  final boolean wanted;
  final boolean wantedUnder;

  /** What came first inside it, and what came after it, the last time that anything did. */
  @Nullable Member first;

  @Nullable Member next;

  /** Where its value goes, once it has had one. */
  @Nullable Field field;

  /** By name or index. */
  @Nullable Map<Object, Member> children;

  Member(Bytes key, @Nullable String name, boolean whole, @Nullable Selection selection) {
    this.key = key;
    this.name = name == null ? null : new SerializedString(name);
    this.whole = whole;
    this.wanted = selection == null || selection.wants(key);
    this.wantedUnder = selection == null || selection.wantsUnder(key);
  }
}
