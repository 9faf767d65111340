package forage.core.sparse;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import forage.core.function.Call;
import forage.core.function.Definition;
import forage.core.function.Signature;
import forage.core.function.TableFunction;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.core.value.Kind;
import forage.core.value.ValueReader;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Keys packed end to end, so that an engine moves many as one value. Each is a name with a number:
 * its frequency in a mapper's counts, or its id in a whole index.
 */
public final class KeyBlock {
  /** {@code forage_key_counts}: a block of counts as rows. */
  public static final Definition<TableFunction> COUNTS =
      Definition.table(
          Signature.of(
                  "forage_key_counts", "internal.UnpackCounts", "Unpacks a block of keys' counts.")
              .argument("block", "binary", type -> type.kind() == Kind.BINARY)
              .argument("sample", "of the keys' type", type -> type.kind().isPrimitive())
              .returns("Rows of key and frequency; none for null."),
          KeyBlock::counts);

  private KeyBlock() {}

  static void write(Bytes name, long number, ByteWriter out) {
    out.writeBytes(name);
    out.writeLong(number);
  }

  static void forEach(Bytes block, ObjLongConsumer<Bytes> action) {
    for (ByteReader in = new ByteReader().reset(block); in.hasMore(); ) {
      action.accept(in.readBytes(), in.readLong());
    }
  }

  /**
   * Blocks of counts as one, which holds each key once.
   *
   * @param blocks hands each block to the consumer that it is given
   */
  public static Bytes sum(Consumer<Consumer<Bytes>> blocks) {
    NameCounts totals = new NameCounts();
    blocks.accept(block -> forEach(block, totals::add));
    ByteWriter sums = new ByteWriter();
    totals.drain((name, count) -> write(name, count, sums));
    return sums.bytes();
  }

  /** A packed index as plain {@linkplain KeyNumbering#row rows}, to be read from start to end. */
  public static List<Object> rows(Bytes index, DataType keyType) {
    int size = 0;
    for (ByteReader in = new ByteReader().reset(index); in.hasMore(); size++) {
      in.readBytes();
      in.readLong();
    }
    return rows(
        () -> {
          ByteReader in = new ByteReader().reset(index);
          return NumberedKey.until(() -> in.hasMore() ? NumberedKey.read(in) : null);
        },
        size,
        keyType);
  }

  static List<Object> rows(Iterable<NumberedKey> index, int size, DataType keyType) {
    Function<Bytes, Object> keys = KeyNames.parser(keyType);
    return new SortedView(
        index, size, key -> Arrays.asList(keys.apply(new Bytes().set(key.name())), key.number()));
  }

  private static TableFunction counts(Call call) {
    ValueReader blocks = call.argument(0);
    DataType keyType = call.argument(1).type();
    Function<Bytes, Object> keys =
        keyType.kind() == Kind.STRING ? name -> name : KeyNames.parser(keyType);
    return new TableFunction() {
      @Override
      public List<Column> columns() {
        return Arrays.asList(new Column("key", keyType), new Column("frequency", DataType.BIGINT));
      }

      @Override
      public void process(@Nullable Object[] arguments, Rows out) {
        if (arguments[0] != null) {
          forEach(
              blocks.asText(arguments[0]),
              (name, count) -> out.add(new Object[] {keys.apply(name), count}));
        }
      }
    };
  }
}
