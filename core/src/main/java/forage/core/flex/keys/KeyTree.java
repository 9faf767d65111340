package forage.core.flex.keys;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Flattened keys put back into a tree, to find where data is being used as keys. */
final class KeyTree {
  /** Keys that multiply below this level are blamed on it, so that no key can make a vast tree. */
  private static final int DEEPEST = 16;

  private final Map<String, KeyTree> children = new TreeMap<>();

  /** A key that passes through this node, and where in it the node's own path ends. */
  private final String key;

  private final int end;

  private KeyTree(String key, int end) {
    this.key = key;
    this.end = end;
  }

  /** The path with the most children, or nothing if that is the record itself. */
  static Optional<String> widestParent(List<String> keys, String separator) {
    KeyTree root = new KeyTree("", 0);
    keys.forEach(key -> root.add(key, separator));
    KeyTree widest = root;
    Deque<KeyTree> pending = new ArrayDeque<>(root.children.values());
    while (!pending.isEmpty()) {
      KeyTree node = pending.remove();
      widest = node.children.size() > widest.children.size() ? node : widest;
      pending.addAll(node.children.values());
    }
    return widest == root ? Optional.empty() : Optional.of(widest.key.substring(0, widest.end));
  }

  private void add(String added, String separator) {
    KeyTree node = this;
    for (int from = 0, depth = 0; from <= added.length(); depth++) {
      int found = depth < DEEPEST ? added.indexOf(separator, from) : -1;
      int to = found < 0 ? added.length() : found;
      node = node.children.computeIfAbsent(added.substring(from, to), n -> new KeyTree(added, to));
      from = to + separator.length();
    }
  }
}
