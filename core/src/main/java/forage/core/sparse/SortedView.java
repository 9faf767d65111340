package forage.core.sparse;

import java.util.AbstractList;
import java.util.Collections;
import java.util.Iterator;
import java.util.function.Function;

/** Keys as a list that is read from start to end, and so is never in memory whole. */
final class SortedView extends AbstractList<Object> {
  private final Iterable<NumberedKey> keys;
  private final Function<NumberedKey, Object> element;
  private final int size;
  private Iterator<NumberedKey> rest = Collections.emptyIterator();
  private int position = Integer.MAX_VALUE;

  SortedView(Iterable<NumberedKey> keys, int size, Function<NumberedKey, Object> element) {
    this.keys = keys;
    this.size = size;
    this.element = element;
  }

  @Override
  public Object get(int index) {
    if (index < 0 || index >= size) {
      throw new IndexOutOfBoundsException(Integer.toString(index));
    } else if (index < position) {
      rest = keys.iterator();
      position = 0;
    }
    while (position++ < index) {
      rest.next();
    }
    return element.apply(rest.next());
  }

  @Override
  public int size() {
    return size;
  }
}
