package forage.acceptance.docs;

import forage.acceptance.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page of the docs, as the blocks of code on it. */
record Page(String path) {
  private static final Pattern FENCE = Pattern.compile("(?ms)^ *```(\\w*)\n(.*?)^ *```$");

  record Block(String language, String code) {}

  static List<Page> all() throws IOException {
    try (Stream<Path> docs = Files.list(Project.file("docs"))) {
      return Stream.concat(
              Stream.of("README.md"), docs.map(file -> "docs/" + file.getFileName()).sorted())
          .map(Page::new)
          .toList();
    }
  }

  List<Block> blocks() {
    return FENCE
        .matcher(Project.read(path))
        .results()
        .map(m -> new Block(m.group(1), m.group(2)))
        .toList();
  }

  List<String> code(String language) {
    return blocks().stream()
        .filter(block -> block.language().equals(language))
        .map(Block::code)
        .toList();
  }
}
