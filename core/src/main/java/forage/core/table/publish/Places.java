package forage.core.table.publish;

import forage.core.publish.Place;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Finds where paths really lead. */
public final class Places {
  private Places() {}

  /** The path in full, with the links followed in as much of it as exists. */
  public static Path resolve(FileSystem files, Path path) throws IOException {
    URI uri = files.makeQualified(path).toUri();
    Path full =
        new Path(uri.getScheme(), uri.getAuthority(), uri.getPath()); // Drops a final slash.
    if (!files.exists(full)) {
      return full.isRoot() ? full : child(resolve(files, full.getParent()), full.getName());
    } else if ("file".equals(full.toUri().getScheme())) {
      return new Path("file", null, Paths.get(full.toUri().getPath()).toRealPath().toString());
    }
    return full;
  }

  /** The place of a path, under the name that messages should give it. */
  public static Place of(FileSystem files, Path path, String name) throws IOException {
    URI uri = resolve(files, path).toUri();
    // A name node has several spellings, such as with and without its port.
    String service = files.getCanonicalServiceName();
    List<String> steps = new ArrayList<>();
    steps.add(service == null ? uri.getScheme() + ":" + uri.getAuthority() : service);
    Stream.of(uri.getPath().split("/", -1)).filter(step -> !step.isEmpty()).forEach(steps::add);
    return new Place(name, steps);
  }

  /** The place of a path that is read, or if it is a glob those of its matches. */
  public static List<Place> matching(FileSystem files, Path pattern, String name)
      throws IOException {
    List<Place> places = new ArrayList<>();
    places.add(of(files, pattern, name));
    FileStatus[] matches = files.exists(pattern) ? null : files.globStatus(pattern);
    for (FileStatus match : matches == null ? new FileStatus[0] : matches) {
      places.add(of(files, match.getPath(), name));
    }
    return places;
  }

  /** Unlike Hadoop's own constructor, this takes no colon in the name for a scheme's. */
  static Path child(Path folder, String name) {
    return new Path(folder, new Path(null, null, name));
  }
}
