package forage.core.table;

/** Counts the rows that a reader passes over. */
public final class Skipped {
  private long blankRows;
  private long badRows;

  Skipped() {}

  /** Rows of delimited text whose cells were all empty. */
  public long blankRows() {
    return blankRows;
  }

  /** Rows left out by {@code onBadRow=skip}. */
  public long badRows() {
    return badRows;
  }

  void addBlankRow() {
    blankRows++;
  }

  void addBadRow() {
    badRows++;
  }
}
