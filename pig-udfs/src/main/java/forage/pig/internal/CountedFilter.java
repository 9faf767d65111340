package forage.pig.internal;

import forage.core.script.CountUnlessFunction;

/** Counts the rows that a macro's FILTER leaves out. */
public final class CountedFilter extends PigScalarUdf<Boolean> {
  public CountedFilter(String... counter) {
    super(CountUnlessFunction.DEFINITION, Boolean.class, counter);
  }
}
