package forage.core.table.publish;

import forage.core.ForageException;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * One run's next version of an output, a file or a folder. It is written in a hidden folder beside
 * the output, and takes the output's place by two renames:
 *
 * <pre>
 * .forage-NAME/RUN.ticket   this run may still publish
 * .forage-NAME/RUN/NAME     the draft
 * .forage-NAME/old.moved    the record of the first rename, NAME to old
 * .forage-NAME/old          the earlier version, until every output of the run is in place
 * .forage-NAME/RUN.moved    the record of the second rename, the draft to NAME
 * </pre>
 *
 * <p>Wherever a run dies, one version is whole. The next run finishes the second rename if that was
 * recorded, and otherwise takes back the first.
 */
public final class Draft {
  private static final String HIDDEN = ".forage-";
  private static final String OLD = "old";
  private static final String TICKET = ".ticket";
  private static final String MOVED = ".moved";

  private final FileSystem files;
  private final Path target;
  private final Path home;
  private final String run;

  /** The outermost folder that this run made, to be removed if nothing is published. */
  private Path made;

  /** Touches no file. The target has been {@linkplain Places#resolve resolved}. */
  public Draft(FileSystem files, Path target) {
    if (target.isRoot()) {
      throw new ForageException("an output cannot be the root of a file system.");
    }
    this.files = files;
    this.target = target;
    this.home = home(target);
    this.run = UUID.randomUUID().toString();
    this.made = home;
  }

  /** A path to read, or its earlier version while that stands aside for a new one. */
  public static Path readable(FileSystem files, Path path) throws IOException {
    if (path.isRoot() || files.exists(path)) {
      return path;
    }
    Path old = new Path(home(path), OLD);
    return files.exists(old) ? old : path;
  }

  /** Whether this is the hidden folder of runs that never came to replace anything. */
  static boolean isAbandoned(FileSystem files, Path folder) throws IOException {
    return folder.getName().startsWith(HIDDEN)
        && contents(files, folder).stream().noneMatch(f -> f.getPath().getName().endsWith(MOVED));
  }

  private static Path home(Path target) {
    return Places.child(target.getParent(), HIDDEN + target.getName());
  }

  public Path target() {
    return target;
  }

  /** Where the run writes. It keeps the output's name, whose extension may choose a format. */
  public Path path() {
    return path(run);
  }

  private Path path(String someRun) {
    return Places.child(new Path(home, someRun), target.getName());
  }

  /** Puts right what a run that died while it published has left. */
  public void recover() throws IOException {
    for (FileStatus entry : contents(files, home)) {
      String name = entry.getPath().getName();
      if (name.endsWith(MOVED) && !name.equals(OLD + MOVED)) {
        Move placing = placing(name.substring(0, name.length() - MOVED.length()));
        placing.finish();
        dropOld();
        placing.forget();
      }
    }
    if (settingAside().isRecorded()) {
      settingAside().takeBack();
    }
  }

  /** Starts the run. Do so before it reads the output that it extends. */
  public void open() throws IOException {
    recover();
    while (!made.getParent().isRoot() && !files.exists(made.getParent())) {
      made = made.getParent();
    }
    files.create(ticket()).close();
    files.mkdirs(path().getParent());
  }

  /** Puts whole drafts in place, in order. If one cannot be, those before it are taken back. */
  public static void publish(List<Draft> drafts) throws IOException {
    for (Draft draft : drafts) {
      draft.claim();
    }
    for (int next = 0; next < drafts.size(); next++) {
      try {
        drafts.get(next).place();
      } catch (IOException e) {
        withdraw(drafts.subList(0, next + 1), e);
        throw e;
      }
    }
    for (Draft draft : drafts) {
      draft.dropOld();
      delete(draft.files, draft.home);
    }
  }

  /**
   * Takes every other run's ticket, and then looks for its own. So of runs that overlap at most one
   * publishes, and none replaces an index that grew after it was read.
   */
  private void claim() throws IOException {
    requireTicket();
    for (FileStatus entry : contents(files, home)) {
      String name = entry.getPath().getName();
      if (name.endsWith(TICKET) && !name.equals(ticket().getName())) {
        delete(files, entry.getPath());
      }
    }
    requireTicket();
    if (!files.exists(path())) {
      throw new IOException(path() + " was not written.");
    }
  }

  /** Fails if this run can no longer publish. */
  public void requireTicket() throws IOException {
    if (!files.exists(ticket())) {
      throw new IOException(
          files.exists(target.getParent())
              ? "another run replaced " + target + " while this one ran. Run it again."
              : target + ": no such file or folder to put it in.");
    }
  }

  private void place() throws IOException {
    if (files.exists(target)) {
      settingAside().start();
    }
    placing(run).start();
  }

  /** The last first, and no further than the first fault: rows never stay without their index. */
  private static void withdraw(List<Draft> drafts, IOException cause) {
    try {
      for (int last = drafts.size() - 1; last >= 0; last--) {
        Draft draft = drafts.get(last);
        if (draft.placing(draft.run).isRecorded()) {
          draft.placing(draft.run).takeBack();
        }
        draft.recover();
      }
    } catch (IOException e) {
      cause.addSuppressed(e);
    }
  }

  /**
   * Removes this run's files, unless the next run needs them to finish its work.
   *
   * @return false if that failed. The next run that publishes then removes them
   */
  public boolean discard() {
    try {
      if (!placing(run).isRecorded()) {
        delete(files, path().getParent());
        delete(files, ticket());
        Path folder = home;
        while (folder.depth() >= made.depth() && contents(files, folder).isEmpty()) {
          files.delete(folder, /* recursive= */ false);
          folder = folder.getParent();
        }
      }
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  private Move settingAside() {
    return new Move(files, target, new Path(home, OLD), new Path(home, OLD + MOVED));
  }

  private Move placing(String someRun) {
    return new Move(files, path(someRun), target, new Path(home, someRun + MOVED));
  }

  private void dropOld() throws IOException {
    delete(files, new Path(home, OLD));
    settingAside().forget();
  }

  private Path ticket() {
    return new Path(home, run + TICKET);
  }

  /** What lies in a folder. A file, or a folder that is missing, holds nothing. */
  static List<FileStatus> contents(FileSystem files, Path folder) throws IOException {
    return files.exists(folder) && files.getFileStatus(folder).isDirectory()
        ? Arrays.asList(files.listStatus(folder))
        : Collections.emptyList();
  }

  static void delete(FileSystem files, Path path) throws IOException {
    if (!files.delete(path, /* recursive= */ true) && files.exists(path)) {
      throw new IOException(path + " could not be deleted.");
    }
  }
}
