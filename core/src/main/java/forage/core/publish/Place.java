package forage.core.publish;

import static forage.core.ForageException.printable;

import java.util.ArrayList;
import java.util.List;

/** Where data lies, in a form that is the same however a user spells it. */
public final class Place {
  private final String name;
  private final List<String> steps;

  /**
   * Describes a place.
   *
   * @param name what messages call it
   * @param steps the way to it, outermost first: a file system and its folders, or a database, a
   *     table and the levels of a partition
   */
  public Place(String name, List<String> steps) {
    this.name = name;
    this.steps = new ArrayList<>(steps);
  }

  /** Whether the other is this place, or lies in it. */
  boolean contains(Place other) {
    return other.steps.size() >= steps.size() && other.steps.subList(0, steps.size()).equals(steps);
  }

  @Override
  public String toString() {
    return "'" + printable(name) + "'";
  }
}
