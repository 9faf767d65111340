package forage.pig;

import forage.pig.internal.PublishingStorer;

/**
 * Stores a script's outputs so that no failure loses data. It refuses an output that overlaps an
 * input or another output, writes each to a hidden draft, and puts them in place in their declared
 * order once all are whole.
 *
 * <pre>
 * DEFINE Commas PigStorage(',');
 * DEFINE Publish forage.pig.Publish(
 *     'reads=/data/clicks', 'partition=ds=2024-03-01',
 *     'writes=/data/totals', 'partition=ds=2024-03-01', 'storer=Commas');
 * STORE totals INTO '/data/totals/ds=2024-03-01' USING Publish;
 * </pre>
 */
public final class Publish extends PublishingStorer {
  public Publish(String... tables) {
    super(tables);
  }
}
