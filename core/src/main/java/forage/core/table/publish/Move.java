package forage.core.table.publish;

import static forage.core.ForageException.printable;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * The rename of a file or folder, which a later run can finish or take back. An object store
 * renames file by file, so a run that dies leaves a part on each side. A record of the files tells
 * such a part from what someone else has since put there.
 */
final class Move {
  private final FileSystem files;
  private final Path from;
  private final Path to;
  private final Path record;

  Move(FileSystem files, Path from, Path to, Path record) {
    this.files = files;
    this.from = from;
    this.to = to;
    this.record = record;
  }

  void start() throws IOException {
    byte[] listing = String.join("\n", listing(from, "")).getBytes(UTF_8);
    try (OutputStream out = files.create(record)) {
      out.write(listing);
    }
    finish();
  }

  /** Whether it was started, and has been neither taken back nor forgotten. */
  boolean isRecorded() throws IOException {
    return files.exists(record);
  }

  void finish() throws IOException {
    carry(from, to);
  }

  void takeBack() throws IOException {
    carry(to, from);
    forget();
  }

  void forget() throws IOException {
    Draft.delete(files, record);
  }

  private void carry(Path source, Path target) throws IOException {
    if (!files.exists(source)) {
      return;
    } else if (files.exists(target) && !recorded().containsAll(listing(target, ""))) {
      throw new IOException(
          String.format(
              "%s was written while a run that was replacing it had not finished. That run kept its"
                  + " files in %s. Remove that folder once you need none of them.",
              target, record.getParent()));
    }
    merge(source, target);
  }

  private void merge(Path source, Path target) throws IOException {
    if (!files.exists(target)) {
      if (!files.rename(source, target)) {
        throw new IOException(source + " could not be renamed to " + target + ".");
      }
      return;
    }
    for (FileStatus part : Draft.contents(files, source)) {
      merge(part.getPath(), Places.child(target, part.getPath().getName()));
    }
    Draft.delete(files, source);
  }

  /** Each file's length and its name below the path. */
  private Set<String> listing(Path path, String name) throws IOException {
    Set<String> lines = new TreeSet<>();
    FileStatus status = files.getFileStatus(path);
    if (status.isFile()) {
      lines.add(status.getLen() + " " + printable(name));
    }
    for (FileStatus part : Draft.contents(files, path)) {
      String inner = name + "/" + part.getPath().getName();
      if (part.isFile()) {
        lines.add(part.getLen() + " " + printable(inner));
      } else {
        lines.addAll(listing(part.getPath(), inner));
      }
    }
    return lines;
  }

  private Set<String> recorded() throws IOException {
    try (BufferedReader in = new BufferedReader(new InputStreamReader(files.open(record), UTF_8))) {
      return in.lines().collect(toSet());
    }
  }
}
