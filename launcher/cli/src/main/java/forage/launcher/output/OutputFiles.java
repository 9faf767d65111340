package forage.launcher.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import forage.core.ForageException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * A call's output files. Each is written under a hidden name beside its place, and all are renamed
 * together at the end. Another thread may discard them at any time, but not between two renames.
 */
public final class OutputFiles {
  /** A reserved file, with its links followed. */
  private record Target(Path file, Path draft, boolean overwrite) {
    /** Holds the file that is being replaced, until every output is in place. */
    Path backup() {
      return draft.resolveSibling(draft.getFileName() + ".old");
    }
  }

  private final Map<Path, Target> reserved = new HashMap<>();
  private final List<Target> written = new ArrayList<>();
  private boolean discarded;

  /** Checks that a file can be written, and returns where it will be. */
  public Path reserve(Path file, boolean overwrite) {
    idsOf(file).ifPresent(ids -> reserve(ids, overwrite));
    Path place = place(file);
    Path draft = place.resolveSibling(".forage-" + UUID.randomUUID() + ".tmp");
    Target target = new Target(place, draft, overwrite);
    if (!Files.isWritable(place.resolveSibling("."))) {
      throw new ForageException("the folder of " + file + " cannot be written to.");
    } else if (reserved.values().stream().anyMatch(other -> other.file().equals(place))) {
      throw new ForageException(file + " is named for two outputs.");
    }
    requireFree(target);
    reserved.put(file, target);
    return place;
  }

  /** Writes the draft of a reserved file, and returns the number of rows. */
  public long write(Path file, Rows rows) {
    Target target = reserved.get(file);
    if (target == null) {
      throw new IllegalStateException(file + " was not reserved");
    }
    idsOf(file).ifPresent(ids -> write(ids, rows));
    try (FileChannel draft = open(target)) {
      long count =
          FileFormat.of(file).write(rows, new BufferedWriter(Channels.newWriter(draft, UTF_8)));
      draft.force(false);
      return count;
    } catch (IOException e) {
      throw unwritten(file, e);
    } catch (UncheckedIOException e) {
      throw unwritten(file, requireNonNull(e.getCause()));
    }
  }

  /** Moves every written file into place, or leaves every place as it was. */
  public synchronized void commit() {
    requireLive();
    written.forEach(OutputFiles::requireFree); // Another run may have finished meanwhile.
    List<Target> placed = new ArrayList<>();
    for (Target target : written) {
      try {
        publish(target);
        placed.add(target);
      } catch (IOException e) {
        placed.forEach(earlier -> withdraw(earlier, e));
        throw unwritten(target.file(), e);
      }
    }
    discard();
  }

  private static void publish(Target target) throws IOException {
    Path draft = target.draft();
    Path file = target.file();
    if (target.overwrite()) {
      if (Files.exists(file) && !link(file, target.backup())) {
        Files.copy(file, target.backup());
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } else if (!link(draft, file)) {
      Files.move(draft, file);
    }
  }

  /**
   * Gives a file a further name, which unlike a rename cannot replace what another run has just put
   * there. It fails then, and on file systems without links.
   */
  private static boolean link(Path file, Path name) throws IOException {
    try {
      Files.createLink(name, file);
      return true;
    } catch (FileSystemException | UnsupportedOperationException e) {
      return false;
    }
  }

  private static void withdraw(Target target, IOException cause) {
    try {
      if (Files.exists(target.backup())) {
        Files.move(target.backup(), target.file(), StandardCopyOption.ATOMIC_MOVE);
      } else {
        Files.delete(target.file());
      }
    } catch (IOException e) {
      cause.addSuppressed(e);
    }
  }

  /** Removes the hidden files. Nothing can be written or committed afterwards. */
  public synchronized void discard() {
    discarded = true;
    for (Target target : written) {
      target.draft().toFile().delete();
      target.backup().toFile().delete();
    }
  }

  private synchronized FileChannel open(Target target) throws IOException {
    requireLive();
    written.add(target);
    Files.createFile(target.draft());
    PosixFileAttributeView old =
        Files.getFileAttributeView(target.file(), PosixFileAttributeView.class);
    FileChannel draft = FileChannel.open(target.draft(), WRITE);
    if (old != null && Files.exists(target.file())) {
      Files.setPosixFilePermissions(target.draft(), old.readAttributes().permissions());
    }
    return draft;
  }

  private void requireLive() {
    if (discarded) {
      throw new ForageException("interrupted.");
    }
  }

  private static Path place(Path file) {
    Path folder = file.toAbsolutePath().resolveSibling(".");
    if (!Files.isDirectory(folder)) {
      throw new ForageException("the folder of " + file + " does not exist.");
    }
    try {
      return Files.exists(file)
          ? file.toRealPath()
          : folder.toRealPath().resolve(file.getFileName());
    } catch (IOException e) {
      throw unwritten(file, e);
    }
  }

  /** LIBSVM's lines have no room for an id, so a file beside them has one for each line. */
  private static Optional<Path> idsOf(Path file) {
    return FileFormat.of(file) == FileFormat.LIBSVM
        ? Optional.of(Path.of(file + ".ids"))
        : Optional.empty();
  }

  private static void requireFree(Target target) {
    if (Files.exists(target.file()) && !Files.isRegularFile(target.file())) {
      throw new ForageException(target.file() + " exists, and is not an ordinary file.");
    } else if (Files.exists(target.file()) && !target.overwrite()) {
      throw new ForageException(target.file() + " exists. Add --overwrite to replace it.");
    }
  }

  private static ForageException unwritten(Path file, IOException cause) {
    return new ForageException(
        "could not write " + file + ": " + FileErrors.describe(cause), cause);
  }
}
