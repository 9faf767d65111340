package forage.core.join;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import forage.core.value.DataType;
import forage.core.value.Kind;
import forage.core.value.ValueCodec;
import org.jspecify.annotations.Nullable;

/** Packs one value of a record. Text stays UTF-8 from the table to the engine. */
abstract class RecordField {
  abstract void write(@Nullable Object value, ByteWriter out);

  /** A value that is valid until this field's next read, or a change in the reader's input. */
  abstract @Nullable Object read(ByteReader in);

  static RecordField of(DataType type) {
    return type.kind() == Kind.STRING ? new Text() : new Coded(ValueCodec.of(type));
  }

  /** Takes a {@code String}, a {@code byte[]} or {@link Bytes}, and gives {@link Bytes}. */
  private static final class Text extends RecordField {
    private final Bytes window = new Bytes();

    @Override
    void write(@Nullable Object value, ByteWriter out) {
      out.writeByte(value == null ? 0 : 1);
      if (value instanceof Bytes) {
        out.writeBytes((Bytes) value);
      } else if (value instanceof String) {
        out.writeString((String) value);
      } else if (value != null) {
        out.writeBytes((byte[]) value);
      }
    }

    @Override
    @Nullable Object read(ByteReader in) {
      if (in.readByte() == 0) {
        return null;
      }
      Bytes text = in.readBytes();
      return window.set(text.array(), text.offset(), text.length());
    }
  }

  private static final class Coded extends RecordField {
    private final ValueCodec codec;

    Coded(ValueCodec codec) {
      this.codec = codec;
    }

    @Override
    void write(@Nullable Object value, ByteWriter out) {
      codec.write(value, out);
    }

    @Override
    @Nullable Object read(ByteReader in) {
      return codec.read(in);
    }
  }
}
