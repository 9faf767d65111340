package forage.core.flex.record;

import forage.core.bytes.Bytes;

/**
 * Reads a record's JSON from front to back, and checks all that it passes. For each member, the
 * caller asks {@link #next}, reads the name if there is one, and reads the {@link #value}. If that
 * is nested, its members come next.
 */
interface JsonCursor {
  /** Starts on a record, whose first {@link #value} comes next. Blank text gives false. */
  boolean open(Bytes json) throws BadRecord;

  /**
   * Moves to a member of the open object or array, or else past its end.
   *
   * @param index how many of its members have been read
   */
  boolean next(boolean inObject, int index) throws BadRecord;

  /** Reads the name only if it is spelled so. False is always a right answer. */
  boolean readNameIf(Spelling expected);

  void readName() throws BadRecord;

  /** The name that {@link #readName} has just read, valid until the cursor moves. */
  Bytes name() throws BadRecord;

  /** A number that tends to tell that name from others. Any number is a right answer. */
  long nameHash();

  /** Whether that name is spelled so. False is always a right answer. */
  boolean nameIs(Spelling expected);

  /** Reads a scalar, or the bracket that opens a nested value, and gives its {@link ValueForm}. */
  int value() throws BadRecord;

  /** Where in the record the last value starts; a string does so after its quote. */
  int start();

  /** Where the last scalar, or the object or array that was just left, ends. */
  int end() throws BadRecord;

  /** Appends the text of the last value, a {@link ValueForm#DECODED_STRING}. */
  void decode(Utf8Buffer out) throws BadRecord;

  /** Whether only white space follows the first value, which has been read to its end. */
  boolean atEnd() throws BadRecord;

  /** Passes what is left of the open object or array, of which this many members have been read. */
  default void skipRest(boolean inObject, int read) throws BadRecord {
    for (int index = read; next(inObject, index); index++) {
      if (inObject) {
        readName();
      }
      int form = value();
      if (ValueForm.isNested(form)) {
        skipRest(form == ValueForm.OBJECT, 0);
      }
    }
  }
}
