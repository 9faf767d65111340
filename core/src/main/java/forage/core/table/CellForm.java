package forage.core.table;

/** How a file wrote a cell that is not null. */
public enum CellForm {
  /** Delimited text, which says nothing of its type. */
  TEXT,
  JSON_STRING,
  /** Its text is as in the file, so no digit is lost. */
  JSON_NUMBER,
  JSON_BOOLEAN,
  /** An array or an object. Its text is compact JSON. */
  JSON_NESTED,
  /** A value of the type that the file declares. */
  TYPED
}
