package forage.core.value;

/** The families of {@link DataType}, each with the Java class of its plain values. */
public enum Kind {
  /** The type of a bare NULL. It has no values. */
  NULL,
  /** {@code Boolean}. */
  BOOLEAN,
  /** {@code Integer}; also Hive's tinyint and smallint. */
  INT,
  /** {@code Long}. */
  BIGINT,
  /** {@code Float}. */
  FLOAT,
  /** {@code Double}. */
  DOUBLE,
  /** {@code BigDecimal}; also Pig's biginteger. */
  DECIMAL,
  /** {@code String}; also Hive's char and varchar. */
  STRING,
  /** {@code byte[]}; also Pig's bytearray, the type of anything undeclared. */
  BINARY,
  /** {@code LocalDate}. Pig has none: it gets a datetime at midnight UTC. */
  DATE,
  /** {@code LocalDateTime}. Pig's datetime is read and written at UTC. */
  TIMESTAMP,
  /** {@code List} of elements; a bag in Pig. */
  ARRAY,
  /** {@code Map}. */
  MAP,
  /** {@code List} of field values in order; a tuple in Pig. */
  STRUCT;

  public boolean isInteger() {
    return this == INT || this == BIGINT;
  }

  public boolean isFloating() {
    return this == FLOAT || this == DOUBLE;
  }

  public boolean isNumeric() {
    return isInteger() || isFloating() || this == DECIMAL;
  }

  /** Whether values are text already, as characters or as UTF-8 bytes. */
  public boolean isText() {
    return this == STRING || this == BINARY;
  }

  public boolean isPrimitive() {
    return this != ARRAY && this != MAP && this != STRUCT;
  }
}
