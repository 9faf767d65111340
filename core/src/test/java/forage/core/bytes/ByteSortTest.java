package forage.core.bytes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ByteSortTest {
  /** Few values, so that keys share long starts; and those that padding or a sign would confuse. */
  private static final byte[] ALPHABET = {0, 1, 0x7f, (byte) 0x80, (byte) 0xff};

  private record Entry(String key, String value) {
    static Entry of(Bytes key, Bytes value) {
      return new Entry(
          HexFormat.of().formatHex(key.copy()), HexFormat.of().formatHex(value.copy()));
    }
  }

  static LongStream seeds() {
    return LongStream.range(0, 40);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void givesEveryEntryInUnsignedOrderHoweverItSpills(long seed) {
    Random random = new Random(seed);
    int spillsOneIn = List.of(Integer.MAX_VALUE, 3000, 50).get((int) seed % 3);
    ByteSort sort = new ByteSort();
    List<Entry> added = new ArrayList<>();
    for (int i = random.nextInt(9000); i > 0; i--) {
      Bytes key = bytes(random, 1 + random.nextInt(ALPHABET.length), 14);
      Bytes value = bytes(random, ALPHABET.length, 30);
      sort.add(key, value);
      added.add(Entry.of(key, value));
      if (random.nextInt(spillsOneIn) == 0) {
        sort.spill();
      }
    }

    List<Entry> sorted = read(sort);

    assertThat(sorted).isSortedAccordingTo(Comparator.comparing(Entry::key));
    Comparator<Entry> whole = Comparator.comparing(Entry::key).thenComparing(Entry::value);
    assertThat(sorted.stream().sorted(whole).toList())
        .isEqualTo(added.stream().sorted(whole).toList());
    assertThat(read(sort)).as("a second reading").isEqualTo(sorted);
  }

  @Test
  void spillingFreesTheHeapAndClearingTheFile() {
    ByteSort sort = new ByteSort();
    sort.spill();
    sort.add(new Bytes().set(new byte[] {1}), new Bytes().set(new byte[100_000]));
    assertThat(sort.heldBytes()).isGreaterThan(100_000);
    sort.spill();
    assertThat(sort.heldBytes()).isZero();
    assertThat(read(sort)).containsExactly(new Entry("01", "00".repeat(100_000)));
    sort.clear();
    assertThat(read(sort)).isEmpty();
  }

  private static Bytes bytes(Random random, int letters, int longest) {
    byte[] bytes = new byte[random.nextInt(longest + 1)];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = ALPHABET[random.nextInt(letters)];
    }
    return new Bytes().set(bytes);
  }

  private static List<Entry> read(ByteSort sort) {
    List<Entry> entries = new ArrayList<>();
    for (Entries cursor = sort.sorted(); cursor.next(); ) {
      entries.add(Entry.of(cursor.key(), cursor.value()));
    }
    return entries;
  }
}
