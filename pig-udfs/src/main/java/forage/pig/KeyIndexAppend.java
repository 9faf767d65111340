package forage.pig;

import forage.core.sparse.KeyIndexFunction;
import forage.pig.internal.AccumulatingUdf;
import org.apache.pig.data.DataBag;

/** As {@link KeyIndex}, for a bag that also holds the rows of an index to extend. */
public final class KeyIndexAppend extends AccumulatingUdf<DataBag> {
  public KeyIndexAppend() {
    this(new String[0]);
  }

  public KeyIndexAppend(String... options) {
    super(KeyIndexFunction.APPEND, DataBag.class, options);
  }
}
