package forage.launcher.output;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.Locale;

/** Puts Java's file errors into words. */
public final class FileErrors {
  private FileErrors() {}

  /** Many say what happened only by their class, such as AccessDeniedException. */
  public static String describe(IOException fault) {
    if (fault instanceof FileSystemException unexplained && unexplained.getReason() == null) {
      String kind = fault.getClass().getSimpleName().replaceFirst("Exception$", "");
      String words = kind.replaceAll("\\B(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
      return fault.getMessage() + ": " + words;
    }
    return String.valueOf(fault.getMessage());
  }
}
