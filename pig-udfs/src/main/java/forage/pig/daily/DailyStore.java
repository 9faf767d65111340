package forage.pig.daily;

import forage.core.ForageException;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * The folder that the daily workflow fills.
 *
 * <pre>
 * index/000001, index/000002, ...   each version holds all ids of the one before
 * rows/ds=DAY, keys/ds=DAY, drift/ds=DAY
 * approved_keys
 * _work/VERSION-RUN                 what a run has made and not yet committed
 * </pre>
 *
 * <p>A run commits by renaming its index to the next version, which fails if another run took that
 * number. Its rows appear only afterwards, so no row ever holds an id that the index lacks. This
 * needs a file system with an atomic rename, such as HDFS.
 */
final class DailyStore {
  private static final String PARTITION = "ds=";
  private static final String DAY_MARK = "_DAY_";
  private static final String DAY = "\\d{4}-\\d\\d-\\d\\d";

  private final FileContext files;
  private final Path root;

  DailyStore(Path root, Configuration configuration) throws IOException {
    this.root = root.getFileSystem(configuration).makeQualified(root);
    this.files = FileContext.getFileContext(this.root.toUri(), configuration);
  }

  /** The number of the newest version, or 0 if there is none. */
  long newestVersion() throws IOException {
    return names(new Path(root, "index"), "\\d+").stream()
        .mapToLong(Long::parseLong)
        .max()
        .orElse(0);
  }

  Path index(long version) {
    return new Path(root, String.format(Locale.ROOT, "index/%06d", version));
  }

  Path work(long version, String run) {
    return new Path(root, "_work/" + version + "-" + run);
  }

  Path approvedKeys() {
    return new Path(root, "approved_keys");
  }

  boolean hasApprovedKeys() throws IOException {
    return files.util().exists(approvedKeys());
  }

  /** Fails unless the day can run without giving a key a second id, or missing drift. */
  void checkStart(LocalDate day, LocalDate firstDay) throws IOException {
    boolean isFirst = day.equals(firstDay);
    if (newestVersion() == 0) {
      List<String> encoded = names(new Path(root, "rows"), PARTITION + DAY);
      if (!encoded.isEmpty()) {
        throw new ForageException(
            root
                + " has encoded rows but no index. Restore the index: a new one would change ids.");
      }
      if (!isFirst) {
        throw new ForageException(
            root + " has no index, and only the first day, " + firstDay + ", may start one.");
      }
    }
    if (!isFirst && !hasApprovedKeys()) {
      throw new ForageException(
          approvedKeys() + " is missing. Copy the keys of a day that you approve to it.");
    }
  }

  /** Makes the run's index the given version, and then its rows those of the day. */
  void commit(LocalDate day, long version, String run) throws IOException {
    Path work = work(version, run);
    if (newestVersion() != version - 1) {
      throw new ForageException(
          "another run changed the index in " + root + " while this one ran. Run the day again.");
    }
    Path index = new Path(work, "index");
    files.mkdir(new Path(index, DAY_MARK + day), FsPermission.getDirDefault(), false);
    if (!hasApprovedKeys()) {
      Path copy = new Path(work, "approved_keys");
      files.util().copy(partition("keys", day), copy);
      move(copy, approvedKeys());
    }
    move(index, index(version));

    Path rows = partition("rows", day);
    if (files.util().exists(rows)) {
      move(rows, new Path(work, "replaced"));
    }
    move(new Path(work, "rows"), rows);

    // A run that set out to make this version or an earlier one can no longer commit.
    for (String name : names(work.getParent(), "\\d+-.*")) {
      if (Long.parseLong(name.substring(0, name.indexOf('-'))) <= version) {
        files.delete(new Path(work.getParent(), name), true);
      }
    }
  }

  /** Removes what was made for the days before {@code oldestKept}, but never the newest index. */
  void expire(LocalDate oldestKept) throws IOException {
    for (String table : Arrays.asList("rows", "keys", "drift")) {
      for (LocalDate day : days(new Path(root, table), PARTITION)) {
        if (day.isBefore(oldestKept)) {
          files.delete(partition(table, day), true);
        }
      }
    }
    long newest = newestVersion();
    for (String name : names(new Path(root, "index"), "\\d+")) {
      long version = Long.parseLong(name);
      if (version < newest
          && days(index(version), DAY_MARK).stream().anyMatch(day -> day.isBefore(oldestKept))) {
        files.delete(index(version), true);
      }
    }
  }

  private Path partition(String table, LocalDate day) {
    return new Path(root, table + "/" + PARTITION + day);
  }

  /** Fails if the target exists, where {@link FileSystem#rename} would move the source into it. */
  private void move(Path source, Path target) throws IOException {
    files.mkdir(target.getParent(), FsPermission.getDirDefault(), true);
    files.rename(source, target);
  }

  private List<LocalDate> days(Path folder, String prefix) throws IOException {
    return names(folder, prefix + DAY).stream()
        .map(name -> LocalDate.parse(name.substring(prefix.length())))
        .collect(Collectors.toList());
  }

  private List<String> names(Path folder, String pattern) throws IOException {
    if (!files.util().exists(folder)) {
      return Collections.emptyList();
    }
    return Arrays.stream(files.util().listStatus(folder))
        .map(status -> status.getPath().getName())
        .filter(name -> name.matches(pattern))
        .collect(Collectors.toList());
  }
}
