package forage.launcher.command;

import forage.core.ForageException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.function.Supplier;

/** The call is wrong, rather than the data: the exit status is 2. */
public final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public UsageException(String message) {
    super(message);
  }

  /** As {@link #checking}, for a step without a result. */
  public static void check(Runnable step) {
    checking(
        () -> {
          step.run();
          return step;
        });
  }

  /** Takes a step in which any fault lies in the call, unless it is a file's unreadable content. */
  public static <T> T checking(Supplier<T> step) {
    try {
      return step.get();
    } catch (ForageException e) {
      if (e.getCause() instanceof IOException cause && !(cause instanceof FileNotFoundException)) {
        throw e;
      }
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }
}
