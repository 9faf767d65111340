package forage.core.table;

import forage.core.value.Column;
import java.io.IOException;
import java.util.List;

/** Reads files of one kind. */
interface Format {
  /**
   * The columns of a file, or none if it is empty.
   *
   * @param all false if those near the top will do, where finding the rest means reading on
   */
  List<Column> columns(TableFile file, boolean all) throws IOException;

  /** Starts on the rows of a file, of which only these columns are wanted. */
  FileRows open(TableFile file, List<String> names, Skipped skipped) throws IOException;
}
