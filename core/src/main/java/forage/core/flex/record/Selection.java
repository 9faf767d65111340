package forage.core.flex.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import forage.core.bytes.ByteKeys;
import forage.core.bytes.Bytes;
import java.util.List;

/** The keys that a caller wants, so that the walk can skip the rest. */
final class Selection {
  private final ByteKeys keys = new ByteKeys();
  private final ByteKeys parents = new ByteKeys();

  Selection(List<String> wanted, String keySeparator) {
    byte[] separator = keySeparator.getBytes(UTF_8);
    for (String text : wanted) {
      Bytes key = Bytes.of(text);
      keys.add(key);
      // A name may hold the separator too, so any of these may be where an object opens.
      for (int at = key.indexOf(separator, 0); at >= 0; at = key.indexOf(separator, at + 1)) {
        parents.add(new Bytes().set(key.array(), 0, at));
      }
    }
  }

  boolean wants(Bytes key) {
    return keys.find(key) >= 0;
  }

  boolean wantsUnder(Bytes key) {
    return parents.find(key) >= 0;
  }
}
