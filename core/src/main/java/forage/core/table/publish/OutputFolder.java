package forage.core.table.publish;

import static forage.core.ForageException.quote;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import forage.core.ForageException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** A folder of part files that a job replaces, and what the job records beside the parts. */
public final class OutputFolder {
  /** Loaders skip names that start so. */
  private static final String LIFECYCLE = "_LIFECYCLE_";

  private static final String COLUMNS = "_COLUMNS";

  /** Where Hadoop keeps the parts of a job that has not committed. */
  private static final String UNCOMMITTED = "_temporary";

  private final FileSystem files;
  private final Draft draft;

  /** Touches no file. The folder has been {@linkplain Places#resolve resolved}. */
  public OutputFolder(FileSystem files, Path folder) {
    this.files = files;
    this.draft = new Draft(files, folder);
  }

  public Draft draft() {
    return draft;
  }

  /** Refuses to replace a file, or a folder that holds more than one job's parts. */
  public void requireReplaceable() throws IOException {
    Path target = draft.target();
    if (files.exists(target) && files.getFileStatus(target).isFile()) {
      throw new ForageException(target + " is a file, and the job writes a folder. Name another.");
    }
    for (FileStatus entry : Draft.contents(files, target)) {
      String name = entry.getPath().getName();
      if (entry.isDirectory()
          && !name.equals(UNCOMMITTED)
          && !Draft.isAbandoned(files, entry.getPath())) {
        throw new ForageException(
            String.format(
                "%s holds the folder %s, which replacing it would delete. Name the partition to"
                    + " write, or another output.",
                target, quote(name)));
      }
    }
  }

  /** Refuses to put a partition inside one that holds rows, which would then be read twice. */
  public void requireOuterLevelsEmpty(int levels) throws IOException {
    Path outer = draft.target().getParent();
    for (int level = 1; level < levels && !outer.isRoot(); level++, outer = outer.getParent()) {
      for (FileStatus entry : Draft.contents(files, outer)) {
        if (entry.isFile() && entry.getPath().getName().matches("[^._].*")) {
          throw new ForageException(outer + " holds rows, so it can have no partition inside it.");
        }
      }
    }
  }

  /** Fails unless the job that wrote the draft has committed it. */
  public void requireCommitted() throws IOException {
    if (!files.exists(draft.path()) || files.exists(new Path(draft.path(), UNCOMMITTED))) {
      throw new ForageException("the job that wrote " + draft.target() + " did not finish.");
    }
  }

  /** Marks the draft with the days to keep it, or else with those that the output has now. */
  public void recordLifecycle(Optional<Long> days) throws IOException {
    List<String> marks =
        days.isPresent()
            ? Collections.singletonList(LIFECYCLE + days.get())
            : Draft.contents(files, draft.target()).stream()
                .map(entry -> entry.getPath().getName())
                .filter(name -> name.matches(LIFECYCLE + "\\d+"))
                .collect(toList());
    for (String mark : marks) {
      files.create(new Path(draft.path(), mark)).close();
    }
  }

  /** Keeps the names of the draft's columns, one on each line, for storage that has none. */
  public void recordColumns(List<String> names) throws IOException {
    try (OutputStream out = files.create(new Path(draft.path(), COLUMNS))) {
      out.write((String.join("\n", names) + "\n").getBytes(UTF_8));
    }
  }

  /**
   * The columns that the table's other partitions have recorded. Each keeps those of the ones
   * before it, so the longest record holds them all.
   *
   * @param levels how many folders this partition lies below its table
   */
  public List<String> columnsOfOtherPartitions(int levels) throws IOException {
    Path table = draft.target();
    for (int level = 0; level < levels && !table.isRoot(); level++) {
      table = table.getParent();
    }
    List<FileStatus> records = new ArrayList<>();
    findRecords(table, levels, records);
    Optional<FileStatus> longest = records.stream().max(Comparator.comparing(FileStatus::getLen));
    if (!longest.isPresent()) {
      return Collections.emptyList();
    }
    try (BufferedReader in =
        new BufferedReader(new InputStreamReader(files.open(longest.get().getPath()), UTF_8))) {
      return in.lines().collect(toList());
    }
  }

  private void findRecords(Path folder, int levels, List<FileStatus> records) throws IOException {
    if (levels > 0) {
      for (FileStatus entry : Draft.contents(files, folder)) {
        if (entry.isDirectory() && entry.getPath().getName().matches("[^._].*")) {
          findRecords(entry.getPath(), levels - 1, records);
        }
      }
    } else if (!folder.equals(draft.target()) && files.exists(new Path(folder, COLUMNS))) {
      records.add(files.getFileStatus(new Path(folder, COLUMNS)));
    }
  }
}
