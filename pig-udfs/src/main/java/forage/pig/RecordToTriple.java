package forage.pig;

import forage.pig.internal.TableUdf;

/** {@code record_to_triple}: a record's values as numeric features. */
public final class RecordToTriple extends TableUdf {
  public RecordToTriple() {
    this(new String[0]);
  }

  public RecordToTriple(String... options) {
    super(forage.core.flex.RecordToTriple.DEFINITION, options);
  }
}
