package forage.core.bytes;

/** A cursor over pairs of byte strings. Its windows are valid until it moves. */
public interface Entries {
  /** Moves to the next entry, if there is one. A new cursor stands before the first. */
  boolean next();

  Bytes key();

  Bytes value();
}
