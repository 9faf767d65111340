package forage.core.function;

import forage.core.ForageException;
import forage.core.options.OnBadValue;

/** Stops at a value that does not fit, or counts it, as {@code onBadValue} says. */
public final class BadValues {
  private final boolean stops;
  private final Counter nulled;

  public BadValues(Call call) {
    stops = call.options().get(OnBadValue.OPTION) == OnBadValue.ERROR;
    nulled = call.environment().counter(OnBadValue.COUNTER);
  }

  /** Returns only if the caller is to take the value for null. */
  public void reject(String fault) {
    if (stops) {
      throw new ForageException(fault + ". Set onBadValue=null to take such values for null.");
    }
    nulled.add(1);
  }
}
