package forage.core.sparse;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.bytes.Bytes;
import forage.core.function.Call;
import forage.core.function.Counter;
import forage.core.function.Definition;
import forage.core.function.Signature;
import forage.core.function.TableFunction;
import forage.core.options.OnBadRecord;
import forage.core.options.OnBadValue;
import forage.core.options.Option;
import forage.core.sparse.SparseOptions.OnUnknownKey;
import forage.core.types.TextParser;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.core.value.ValueReader;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code kv_to_triple}: the pairs of KV text, as rows. */
public final class KvToTriple implements TableFunction {
  public static final Option<DataType> KEY_TYPE =
      typeOption("keyType", "string", "The type of the column key.");
  public static final Option<DataType> VALUE_TYPE =
      typeOption("valueType", "double", "The type of the column value.");

  public static final Definition<TableFunction> DEFINITION =
      Definition.table(
          Signature.of("kv_to_triple", "KvToTriple", "Reads KV text back into keys and values.")
              .argument("kv", "a string", type -> type.kind().isText())
              .options(
                  KEY_TYPE,
                  VALUE_TYPE,
                  SparseOptions.KV_DELIMITER,
                  SparseOptions.PAIR_DELIMITER,
                  OnBadRecord.OPTION,
                  OnBadValue.OPTION)
              .options(IndexSource.OPTIONS)
              .returns(
                  "A row of key and value for each pair, in the text's order; none for null or"
                      + " empty text. With an index, each id is replaced by its key."),
          KvToTriple::new);

  private static final TextParser IDS = TextParser.of(DataType.BIGINT);

  private final ValueReader texts;
  private final KvCursor cursor;
  private final Field keys;
  private final Field values;
  private final @Nullable IndexSource index;
  private final BadValues badValues;
  private final boolean skipsBadRecords;
  private final boolean skipsUnknownKeys;
  private final Counter badRecords;
  private final Counter unknownKeys;
  private final Bytes window = new Bytes();
  private final @Nullable Object[] row = new Object[2];

  private KvToTriple(Call call) {
    texts = call.argument(0);
    cursor = new KvCursor(new Delimiters(call.options()));
    keys = new Field("key", call.options().get(KEY_TYPE));
    values = new Field("value", call.options().get(VALUE_TYPE));
    index = IndexSource.of(call, keys.column.type()).orElse(null);
    badValues = new BadValues(call);
    skipsBadRecords = call.options().get(OnBadRecord.OPTION) == OnBadRecord.SKIP;
    skipsUnknownKeys = call.options().get(SparseOptions.ON_UNKNOWN_KEY) == OnUnknownKey.SKIP;
    badRecords = call.environment().counter(OnBadRecord.COUNTER);
    unknownKeys = call.environment().counter(SparseCounters.UNKNOWN_KEYS);
  }

  private static Option<DataType> typeOption(String name, String byDefault, String help) {
    return Option.of(name, "a primitive type", byDefault, help, DataType::parse);
  }

  @Override
  public List<Column> columns() {
    return Arrays.asList(keys.column, values.column);
  }

  @Override
  public void process(@Nullable Object[] arguments, Rows out) {
    Object argument = arguments[0];
    if (argument == null || texts.isNull(argument)) {
      return;
    }
    Bytes text = texts.asText(argument);
    if (!isWellFormed(text)) {
      return;
    }
    cursor.start(text);
    while (cursor.advance()) {
      Bytes key = index == null ? cursor.key() : keyOf(cursor.key(), index);
      if (key != null) {
        row[0] = keys.parse(key);
        row[1] = values.parse(cursor.value());
        out.add(row);
      }
    }
  }

  /** A malformed record gives no rows at all, so it is checked before its first is given. */
  private boolean isWellFormed(Bytes text) {
    cursor.start(text);
    while (cursor.advance()) {
      if (!cursor.isWellFormed()) {
        if (!skipsBadRecords) {
          throw new ForageException(
              "pair "
                  + quote(cursor.pair().toString())
                  + " of "
                  + quote(text.toString())
                  + " has no kvDelimiter. Check the delimiters, or set onBadRecord=skip.");
        }
        badRecords.add(1);
        return false;
      }
    }
    return true;
  }

  private @Nullable Bytes keyOf(Bytes idText, IndexSource source) {
    Long id = (Long) IDS.parse(idText);
    int entry = id == null ? -1 : source.index().find(id);
    if (entry >= 0) {
      return source.index().name(entry, window);
    } else if (!skipsUnknownKeys) {
      throw new ForageException(
          "id "
              + quote(idText.toString())
              + " is not in "
              + source
              + ". Set onUnknownKey=skip to leave such pairs out.");
    }
    unknownKeys.add(1);
    return null;
  }

  private final class Field {
    final Column column;
    final TextParser parser;

    Field(String name, DataType type) {
      column = new Column(name, type);
      parser = TextParser.of(type);
    }

    @Nullable Object parse(Bytes text) {
      Object value = parser.parse(text);
      if (value == null) {
        String name = column.name();
        badValues.reject(
            name
                + " "
                + quote(text.toString())
                + " does not fit "
                + name
                + "Type="
                + column.type());
      }
      return value;
    }
  }
}
