package forage.pig.internal;

import static java.util.stream.Collectors.toList;

import forage.core.publish.JobTable;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.pig.builtin.PigStorage;

/**
 * Holds the folders of a 0.1.0 job script to the {@link OverlapRule}, before that script deletes
 * anything. It is a loader because a LOAD is checked while the script is parsed. It never reads.
 */
public final class FolderCheck extends PigStorage {
  private final List<String> folders;

  public FolderCheck(String... folders) {
    this.folders = Arrays.asList(folders);
  }

  @Override
  public String relativeToAbsolutePath(String location, Path directory) throws IOException {
    PigRun.checkOverlap(
        folders.stream()
            .map(folder -> new JobTable(JobTable.Role.WRITES, folder, Collections.emptyList()))
            .collect(toList()),
        directory,
        PigSideFiles.configuration());
    return super.relativeToAbsolutePath(location, directory);
  }
}
