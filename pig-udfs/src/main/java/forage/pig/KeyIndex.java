package forage.pig;

import forage.core.sparse.KeyIndexFunction;
import forage.pig.internal.AccumulatingUdf;
import org.apache.pig.data.DataBag;

/**
 * Numbers a bag of keys and their frequencies. The macro {@code key_index} counts them too, and
 * takes an index beyond memory.
 */
public final class KeyIndex extends AccumulatingUdf<DataBag> {
  public KeyIndex() {
    this(new String[0]);
  }

  public KeyIndex(String... options) {
    super(KeyIndexFunction.NEW, DataBag.class, options);
  }
}
