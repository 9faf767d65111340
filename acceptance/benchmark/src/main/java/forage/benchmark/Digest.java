package forage.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reduces an output to a number that does not depend on its rows' order or its delimiter. */
final class Digest {
  private Digest() {}

  /** Takes the first cells of each row of an engine's part files, or of the launcher's TSV. */
  static long of(Path folder, int cells) throws IOException {
    long digest = 0;
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path part : files.filter(Digest::holdsRows).toList()) {
        long header = part.endsWith("rows.tsv") ? 1 : 0;
        try (Stream<String> lines = Files.lines(part)) {
          digest += lines.skip(header).mapToLong(line -> hash(line, cells)).sum();
        }
      }
    }
    return digest;
  }

  private static boolean holdsRows(Path file) {
    return file.getFileName().toString().matches("(part|0).*|rows\\.tsv");
  }

  private static long hash(String line, int cells) {
    String kept =
        Stream.of(line.split("[\t\u0001]", -1)).limit(cells).collect(Collectors.joining("\t"));
    return UUID.nameUUIDFromBytes(kept.getBytes(UTF_8)).getLeastSignificantBits();
  }
}
