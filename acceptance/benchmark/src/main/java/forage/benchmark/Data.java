package forage.benchmark;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Seeded tables, each a folder with one file of tab-separated text, written at its first use. */
record Data(Path folder, double scale) {
  private static final int WORDS_PER_ID = 20;

  /** Another set of tables, with this many times the rows. */
  Data sibling(String name, double factor) {
    return new Data(folder.resolveSibling(name), scale * factor);
  }

  Path triples() throws IOException {
    Draws draws = new Draws(1);
    List<String> triples = new ArrayList<>();
    int ids = Files.exists(part("triples")) ? 0 : scaled(150_000);
    for (int id = 0; id < ids; id++) {
      String row = "r" + id + "\t";
      Stream.generate(draws::word)
          .distinct()
          .limit(WORDS_PER_ID)
          .forEach(word -> triples.add(row + word + "\t" + draws.below(100)));
    }
    draws.shuffle(triples);
    return write("triples", triples.size(), triples::get);
  }

  /** The cogroup's input {@code left} or {@code right}. */
  Path amounts(String name) throws IOException {
    Draws draws = new Draws(name.hashCode());
    return write(name, scaled(1_500_000), row -> draws.word() + "\t" + draws.below(100));
  }

  Path records() throws IOException {
    Draws draws = new Draws(2);
    return write("records", scaled(500_000), row -> draws.record());
  }

  Path visits() throws IOException {
    Draws draws = new Draws(3);
    return write("visits", scaled(3_000_000), row -> draws.below(scaled(1_000_000)) + "\t" + row);
  }

  /** An external table of a key and an integer. */
  Path scores(String name, int rows) throws IOException {
    return table(name, rows, key -> key + "\t" + key % 1000);
  }

  /** Puts other rows in the place of a table that has not been used yet. */
  Data with(String name, int rows, IntFunction<String> line) throws IOException {
    table(name, rows, line);
    return this;
  }

  Path table(String name, int rows, IntFunction<String> line) throws IOException {
    return write(name, scaled(rows), line);
  }

  private int scaled(int rows) {
    return (int) Math.ceil(rows * scale);
  }

  private Path part(String name) {
    return folder.resolve(name).resolve("part-0");
  }

  private Path write(String name, int rows, IntFunction<String> line) throws IOException {
    Path table = Files.createDirectories(folder.resolve(name));
    if (!Files.exists(part(name))) {
      try (Writer out = Files.newBufferedWriter(part(name))) {
        for (int row = 0; row < rows; row++) {
          out.append(line.apply(row)).append('\n');
        }
      }
    }
    return table;
  }
}
