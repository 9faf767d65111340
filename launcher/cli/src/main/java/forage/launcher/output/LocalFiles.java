package forage.launcher.output;

import forage.core.ForageException;
import forage.core.publish.JobTable;
import forage.core.publish.OverlapRule;
import forage.core.publish.Place;
import forage.core.table.publish.Draft;
import forage.core.table.publish.Places;
import forage.wire.QuickLocalFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;

/** This machine's files, as the rules for every job's outputs see them. */
public final class LocalFiles {
  private LocalFiles() {}

  /** Refuses a call in which an output overlaps another of its files. */
  public static void checkOverlap(List<JobTable> files) {
    List<JobTable> all = new ArrayList<>(files);
    for (JobTable file : files) {
      if (file.role().isWritten()) {
        OutputFiles.idsOf(Path.of(file.name()))
            .ifPresent(ids -> all.add(new JobTable(file.role(), ids.toString(), List.of())));
      }
    }
    OverlapRule.check(all, LocalFiles::places);
  }

  private static List<Place> places(JobTable file) {
    try {
      org.apache.hadoop.fs.Path path = resolve(Path.of(file.name()));
      return file.role().isWritten()
          ? List.of(Places.of(system(), path, file.name()))
          : Places.matching(system(), path, file.name());
    } catch (IOException e) {
      throw new ForageException(file.name() + ": " + FileErrors.describe(e));
    }
  }

  /** The draft of a file, with the links to that file followed. */
  static Draft draft(Path file) throws IOException {
    return new Draft(system(), Places.resolve(system(), resolve(file)));
  }

  static Path local(org.apache.hadoop.fs.Path path) {
    return Path.of(path.toUri().getPath());
  }

  /** Hadoop would drop a {@code ..} before it follows the link in front of it. */
  private static org.apache.hadoop.fs.Path resolve(Path file) throws IOException {
    Path whole = file.toAbsolutePath();
    Path folder = whole.getParent();
    if (folder != null && Files.isDirectory(folder)) {
      whole = folder.toRealPath().resolve(whole.getFileName());
    }
    return new org.apache.hadoop.fs.Path("file", null, whole.toString());
  }

  private static FileSystem system() throws IOException {
    FileSystem files = new QuickLocalFiles().getRawFileSystem();
    files.initialize(files.getUri(), new Configuration(false));
    return files;
  }
}
