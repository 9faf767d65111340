package forage.benchmark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/** Seeded random values. */
final class Draws {
  static final int WORDS = 50_000;

  /** The running sums of 1/rank, for Zipf's law. */
  private static final double[] ZIPF = new double[WORDS];

  static {
    Arrays.setAll(ZIPF, rank -> 1.0 / (rank + 1));
    for (int rank = 1; rank < WORDS; rank++) {
      ZIPF[rank] += ZIPF[rank - 1];
    }
  }

  private final Random random;

  Draws(long seed) {
    random = new Random(seed);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  void shuffle(List<?> list) {
    Collections.shuffle(list, random);
  }

  String word() {
    int found = Arrays.binarySearch(ZIPF, random.nextDouble() * ZIPF[WORDS - 1]);
    return "w" + (found < 0 ? -found - 1 : found);
  }

  /** As {@link #record}, at its worst for Forage: keys in any order, nested, and text not ASCII. */
  String variedRecord() {
    List<String> members = new ArrayList<>(List.of("\"tags\":[\"" + word() + "\"]"));
    for (int key = 0; key < 20; key++) {
      String value = value(key).replace('x', 'é');
      members.add("\"k" + key + "\":" + (key % 4 == 3 ? "{\"v\":" + value + "}" : value));
    }
    shuffle(members);
    return "{" + String.join(",", members) + "}";
  }

  private String value(int key) {
    return switch (key % 5) {
      case 0 -> Integer.toString(random.nextInt(1_000_000_000));
      case 1 -> Boolean.toString(random.nextBoolean());
      default -> "\"x" + Long.toHexString(random.nextLong()) + "\"";
    };
  }

  /** About 430 bytes of JSON in 21 keys: text, integers, booleans and one array. */
  String record() {
    StringJoiner json =
        new StringJoiner(",", "{", ",\"tags\":[\"" + word() + "\",\"" + word() + "\"]}");
    for (int key = 0; key < 20; key++) {
      json.add("\"k" + key + "\":" + value(key));
    }
    return json.toString();
  }
}
