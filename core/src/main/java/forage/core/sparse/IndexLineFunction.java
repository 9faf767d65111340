package forage.core.sparse;

import static forage.core.ForageException.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import forage.core.ForageException;
import forage.core.bytes.Bytes;
import forage.core.function.Call;
import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.function.Signature;
import forage.core.value.DataType;
import forage.core.value.Kind;
import forage.core.value.ValueReader;
import forage.core.value.ValueText;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.function.BiFunction;

/** {@code index_line}: an index's row as a line of JSON, because delimited text corrupts keys. */
public final class IndexLineFunction {
  public static final Definition<ScalarFunction> DEFINITION =
      Definition.scalar(
          Signature.of(
                  "index_line", "IndexLine", "Writes a key and its id as a line of an index file.")
              .argument("key", "of a primitive type", type -> type.kind().isPrimitive())
              .argument("id", "an integer", type -> type.kind().isInteger())
              .returns(
                  "A string such as {\"key\":\"a\",\"key_id\":1}; null if an argument is null."),
          IndexLineFunction::bind);

  private IndexLineFunction() {}

  private static ScalarFunction bind(Call call) {
    ValueReader keys = call.argument(0);
    KeyNames names = new KeyNames(keys);
    return ofEntries(
        call, (key, id) -> "{\"key\":" + json(key, keys, names) + ",\"key_id\":" + id + "}");
  }

  /** A function from a key and its id to a line, which is null if either of them is. */
  static ScalarFunction ofEntries(Call call, BiFunction<Object, Long, String> line) {
    ValueReader keys = call.argument(0);
    ValueReader ids = call.argument(1);
    return ScalarFunction.of(
        DataType.STRING,
        arguments -> {
          Object key = arguments[0];
          Object id = arguments[1];
          return key == null || keys.isNull(key) || id == null || ids.isNull(id)
              ? null
              : line.apply(key, ids.asLong(id));
        });
  }

  private static String json(Object key, ValueReader keys, KeyNames names) {
    Bytes name = names.of(key);
    Kind kind = keys.type().kind();
    if (name == null) {
      throw new ForageException(keys.plain(key) + " cannot be a key.");
    } else if (kind.isFloating()) {
      return ValueText.of(keys.plain(key));
    } else if (kind.isNumeric() || kind == Kind.BOOLEAN) {
      return name.toString();
    }
    try {
      ByteBuffer bytes = ByteBuffer.wrap(name.array(), name.offset(), name.length());
      StringBuilder quoted = new StringBuilder("\"");
      JsonStringEncoder.getInstance().quoteAsString(UTF_8.newDecoder().decode(bytes), quoted);
      return quoted.append('"').toString();
    } catch (CharacterCodingException e) {
      throw new ForageException(
          "key " + quote(name.toString()) + " is not UTF-8 text. Write such keys as hex.", e);
    }
  }
}
