package forage.pig.internal;

import forage.core.bytes.Bytes;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.pig.data.InterSedes;
import org.apache.pig.data.InterSedesFactory;
import org.jspecify.annotations.Nullable;

/** Carries a row's id through the block shuffle in Pig's own binary form, which keeps any type. */
final class PigObjects {
  private static final InterSedes SEDES = InterSedesFactory.getInterSedesInstance();

  private final DataOutputBuffer out = new DataOutputBuffer();
  private final Bytes window = new Bytes();

  /** Valid until the next call; null for null. */
  @Nullable Bytes write(@Nullable Object value) {
    if (value == null) {
      return null;
    }
    try {
      SEDES.writeDatum(out.reset(), value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return window.set(out.getData(), 0, out.getLength());
  }

  static Object read(byte[] bytes) {
    try {
      return SEDES.readDatum(new DataInputStream(new ByteArrayInputStream(bytes)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
