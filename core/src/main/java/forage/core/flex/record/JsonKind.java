package forage.core.flex.record;

/** The kinds of JSON value. */
public enum JsonKind {
  NULL,
  BOOLEAN,
  NUMBER,
  STRING,
  ARRAY,
  OBJECT;

  public boolean isNested() {
    return this == ARRAY || this == OBJECT;
  }
}
