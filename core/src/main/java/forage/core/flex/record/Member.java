package forage.core.flex.record;

import forage.core.bytes.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A place in the records' shape: a name, under the member that holds it. An array's element has its
 * index for a name.
 */
final class Member {
  /** Tell it, and the member that holds it, from all others. */
  final int id;

  final int parentId;

  /** The flattened key. */
  final Bytes key;

  final @Nullable Spelling spelling;

  /** Whether {@code keepWhole} names it. */
  final boolean whole;

  final boolean wanted;
  final boolean wantedUnder;

  /** Its index, once it has been an array's element. */
  int index = -1;

  /** What came first inside it, and what came after it, the last time that anything did. */
  @Nullable Member first;

  @Nullable Member next;

  /** Where its value goes, once it has had one. */
  @Nullable Field field;

  Member(
      int id, int parentId, Bytes key, Bytes name, boolean whole, @Nullable Selection selection) {
    this.id = id;
    this.parentId = parentId;
    this.key = key;
    this.spelling = Spelling.of(name);
    this.whole = whole;
    this.wanted = selection == null || selection.wants(key);
    this.wantedUnder = selection == null || selection.wantsUnder(key);
  }
}
