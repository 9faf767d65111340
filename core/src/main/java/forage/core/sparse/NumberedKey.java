package forage.core.sparse;

import static java.nio.charset.StandardCharsets.UTF_8;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import java.util.Comparator;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A key's {@linkplain KeyNames name} with a number: its id, or its frequency. */
final class NumberedKey {
  static final Comparator<NumberedKey> BY_NAME =
      Comparator.comparing(NumberedKey::name, Bytes::compare);

  private final byte[] name;
  private final long number;

  NumberedKey(byte[] name, long number) {
    this.name = name;
    this.number = number;
  }

  static NumberedKey read(ByteReader in) {
    return new NumberedKey(in.readBytes().copy(), in.readLong());
  }

  /** The keys that a source gives before its first null. */
  static Iterator<NumberedKey> until(Supplier<@Nullable NumberedKey> source) {
    return new Iterator<NumberedKey>() {
      private @Nullable NumberedKey ahead = source.get();

      @Override
      public boolean hasNext() {
        return ahead != null;
      }

      @Override
      public NumberedKey next() {
        NumberedKey key = ahead;
        if (key == null) {
          throw new NoSuchElementException();
        }
        ahead = source.get();
        return key;
      }
    };
  }

  /** The next key, or null after the last. */
  static @Nullable NumberedKey next(Iterator<NumberedKey> keys) {
    return keys.hasNext() ? keys.next() : null;
  }

  void writeTo(ByteWriter out) {
    out.writeBytes(name);
    out.writeLong(number);
  }

  byte[] name() {
    return name;
  }

  long number() {
    return number;
  }

  String text() {
    return new String(name, UTF_8);
  }
}
