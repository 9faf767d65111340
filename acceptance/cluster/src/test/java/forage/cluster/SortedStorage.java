package forage.cluster;

import org.apache.pig.CollectableLoadFunc;
import org.apache.pig.builtin.PigStorage;

/** PigStorage for files that share no key, each of which Pig gives a task of its own. */
public final class SortedStorage extends PigStorage implements CollectableLoadFunc {
  @Override
  public void ensureAllKeyInstancesInSameSplit() {}
}
