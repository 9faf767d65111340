package forage.acceptance.safety;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Everything in a folder, to show that a job left it as it was. */
final class Snapshot {
  private Snapshot() {}

  static Map<Path, String> of(Path folder) throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path path : all.toList()) {
        contents.put(path, Files.isRegularFile(path) ? Files.readString(path) : "a folder");
      }
    }
    return contents;
  }
}
