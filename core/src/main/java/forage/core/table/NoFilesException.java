package forage.core.table;

import forage.core.ForageException;

/** A folder exists but holds no files, which is how some engines store a table without rows. */
public final class NoFilesException extends ForageException {
  private static final long serialVersionUID = 1L;

  NoFilesException(String folder) {
    super(folder + " holds no files.");
  }
}
