package forage.launcher.command;

import forage.core.ForageException;
import java.util.function.Supplier;

/** The call is wrong, rather than the data: the exit status is 2. */
public final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public UsageException(String message) {
    super(message);
  }

  /** Takes a step in which any fault that the core reports lies in the call. */
  public static <T> T checking(Supplier<T> step) {
    try {
      return step.get();
    } catch (ForageException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }
}
