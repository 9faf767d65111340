package forage.pig.internal;

import forage.core.sparse.KeyNumbering;
import forage.core.sparse.NumberedKey;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.StreamSupport;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;

/** Sorts keys in a bag that Pig moves to disk when memory runs low. */
final class SpillingSort implements KeyNumbering.Sort {
  private final DataBag bag;

  SpillingSort(Comparator<NumberedKey> order) {
    bag = BagFactory.getInstance().newSortedBag(Comparator.comparing(SpillingSort::keyOf, order));
  }

  private static NumberedKey keyOf(Tuple tuple) {
    List<Object> fields = tuple.getAll();
    return new NumberedKey(((DataByteArray) fields.get(0)).get(), (Long) fields.get(1));
  }

  @Override
  public void add(NumberedKey key) {
    List<Object> fields = Arrays.asList(new DataByteArray(key.name()), key.number());
    bag.add(TupleFactory.getInstance().newTuple(fields));
  }

  @Override
  public Iterator<NumberedKey> iterator() {
    return StreamSupport.stream(bag.spliterator(), false).map(SpillingSort::keyOf).iterator();
  }
}
