package forage.benchmark;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The seeded tables. Each is a folder with one file of tab-separated text. */
final class Data {
  private static final int WORDS = 50_000;
  private static final int WORDS_PER_ID = 20;

  private final Path folder;
  private final double scale;
  private final Random random = new Random(1);

  /** The running sums of 1/rank, for Zipf's law. */
  private final double[] zipf = new double[WORDS];

  Data(Path folder, double scale) {
    this.folder = folder;
    this.scale = scale;
    Arrays.setAll(zipf, rank -> 1.0 / (rank + 1));
    Arrays.parallelPrefix(zipf, Double::sum);
  }

  void write() throws IOException {
    List<String> triples = new ArrayList<>();
    for (int id = 0; id < scaled(150_000); id++) {
      String row = "r" + id + "\t";
      Stream.generate(this::word)
          .distinct()
          .limit(WORDS_PER_ID)
          .forEach(word -> triples.add(row + word + "\t" + random.nextInt(100)));
    }
    Collections.shuffle(triples, random);
    table("triples", triples.size(), triples::get);
    table("left", scaled(1_500_000), unused -> word() + "\t" + random.nextInt(100));
    table("right", scaled(1_500_000), unused -> word() + "\t" + random.nextInt(100));
    table("records", scaled(500_000), unused -> record());
    table("visits", scaled(3_000_000), row -> random.nextInt(scaled(1_000_000)) + "\t" + row);
    table("side", scaled(1_000_000), key -> key + "\t" + key % 1000);
    table("large", scaled(20_000_000), key -> key + "\t" + key % 1000);
  }

  private int scaled(int rows) {
    return (int) Math.ceil(rows * scale);
  }

  private String word() {
    int found = Arrays.binarySearch(zipf, random.nextDouble() * zipf[WORDS - 1]);
    return "w" + (found < 0 ? -found - 1 : found);
  }

  /** About 430 bytes in 21 keys: text, integers, booleans and one array. */
  private String record() {
    StringJoiner json =
        new StringJoiner(",", "{", ",\"tags\":[\"" + word() + "\",\"" + word() + "\"]}");
    for (int key = 0; key < 20; key++) {
      Object value =
          switch (key % 5) {
            case 0 -> random.nextInt(1_000_000_000);
            case 1 -> random.nextBoolean();
            default -> "\"x" + Long.toHexString(random.nextLong()) + "\"";
          };
      json.add("\"k" + key + "\":" + value);
    }
    return json.toString();
  }

  private void table(String name, int rows, IntFunction<String> line) throws IOException {
    try (Writer out =
        Files.newBufferedWriter(Files.createDirectories(folder.resolve(name)).resolve("part-0"))) {
      for (int row = 0; row < rows; row++) {
        out.append(line.apply(row)).append('\n');
      }
    }
  }
}
