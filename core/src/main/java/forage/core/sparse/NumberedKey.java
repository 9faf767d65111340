package forage.core.sparse;

import static java.nio.charset.StandardCharsets.UTF_8;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import java.util.Comparator;

/** A key's {@linkplain KeyNames name} with a number: its id, or its frequency. */
final class NumberedKey {
  static final Comparator<NumberedKey> BY_NAME =
      Comparator.comparing(NumberedKey::name, Bytes::compare);
  static final Comparator<NumberedKey> BY_NUMBER = Comparator.comparingLong(NumberedKey::number);

  private final byte[] name;
  private final long number;

  NumberedKey(byte[] name, long number) {
    this.name = name;
    this.number = number;
  }

  static NumberedKey read(ByteReader in) {
    return new NumberedKey(in.readBytes().copy(), in.readLong());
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
