package forage.acceptance.release;

import forage.acceptance.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What is kept of one release. */
record Release(String version) {
  static final Release FIRST = new Release("0.1.0");

  private static final Path FOLDER = Project.file("acceptance/releases");

  static List<Release> all() throws IOException {
    return names(FOLDER).stream().filter(name -> name.matches("\\d.*")).map(Release::new).toList();
  }

  /** One of the files from which every release writes its stored ones. */
  static Path input(String name) {
    return FOLDER.resolve("inputs").resolve(name);
  }

  Path file(String path) {
    return FOLDER.resolve(version).resolve(path);
  }

  String read(String path) throws IOException {
    return Files.readString(file(path));
  }

  /** The paths of a folder's files, as {@link #file} takes them. */
  List<String> list(String folder) throws IOException {
    return names(file(folder)).stream().map(name -> folder + "/" + name).toList();
  }

  private static List<String> names(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }
}
