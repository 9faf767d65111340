package forage.pig.internal;

import forage.core.ForageException;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.pig.builtin.PigStorage;

/**
 * Stops a job script whose folders overlap, before it deletes anything. It is a loader because a
 * LOAD is checked against the working directory while the script is parsed. It never reads.
 */
public final class FolderCheck extends PigStorage {
  private final List<String> folders;

  public FolderCheck(String... folders) {
    this.folders = Arrays.asList(folders);
  }

  @Override
  public String relativeToAbsolutePath(String location, Path directory) throws IOException {
    for (int inner = 0; inner < folders.size(); inner++) {
      for (int outer = 0; outer < folders.size(); outer++) {
        if (inner != outer
            && prefix(directory, folders.get(inner))
                .startsWith(prefix(directory, folders.get(outer)))) {
          throw new ForageException(
              ("the folders '" + folders.get(inner) + "' and '" + folders.get(outer) + "' overlap,")
                  + " so writing one would destroy the other. Give each output and the given"
                  + " index a folder of its own, named without a final slash.");
        }
      }
    }
    return super.relativeToAbsolutePath(location, directory);
  }

  private static String prefix(Path directory, String folder) {
    return new Path(directory, folder).toString().replaceFirst("/?$", "/");
  }
}
