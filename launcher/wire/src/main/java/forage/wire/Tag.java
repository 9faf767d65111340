package forage.wire;

/** The letter before each encoded value. Nothing encoded outlives a run, so the order is free. */
enum Tag {
  NULL,
  FALSE,
  TRUE,
  INT,
  LONG,
  FLOAT,
  DOUBLE,
  DECIMAL,
  STRING,
  /** A string with a line break in it. */
  LINES,
  BINARY,
  DATE,
  TIMESTAMP,
  ARRAY,
  MAP,
  STRUCT;

  private static final Tag[] BY_CODE = values();

  @SuppressWarnings("EnumOrdinal") // Both ends always come from one build.
  byte code() {
    return (byte) ('A' + ordinal());
  }

  static Tag of(byte code) {
    return BY_CODE[code - 'A'];
  }
}
