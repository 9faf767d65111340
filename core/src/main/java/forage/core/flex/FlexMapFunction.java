package forage.core.flex;

import forage.core.bytes.Bytes;
import forage.core.flex.record.Field;
import forage.core.flex.record.FlatRecord;
import forage.core.flex.record.JsonKind;
import forage.core.flex.record.RecordOptions;
import forage.core.flex.record.RecordReader;
import forage.core.function.Call;
import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.function.Signature;
import forage.core.value.DataType;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A record as a map from flattened keys to text. */
public final class FlexMapFunction implements ScalarFunction {
  public static final Definition<ScalarFunction> DEFINITION =
      Definition.scalar(
          Signature.of("flex_map", "FlexMap", "Flattens a record into a map.")
              .argument("json", RecordReader.WANTS, RecordReader::accepts)
              .options(RecordOptions.ALL)
              .returns(
                  "A map from each flattened key to its value as text, or null. Nested values are"
                      + " JSON. A skipped record gives null."),
          FlexMapFunction::new);

  private final RecordReader reader;
  private final Bytes window = new Bytes();

  private FlexMapFunction(Call call) {
    reader = RecordReader.ofAllKeys(call);
  }

  @Override
  public DataType resultType() {
    return DataType.map(DataType.STRING, DataType.STRING);
  }

  @Override
  public @Nullable Object evaluate(@Nullable Object[] arguments) {
    if (reader.read(arguments[0]) != RecordReader.Outcome.READ) {
      return null;
    }
    FlatRecord record = reader.record();
    Map<String, @Nullable String> map = new LinkedHashMap<>();
    for (int i = 0; i < record.size(); i++) {
      Field field = record.field(i);
      boolean isNull = record.values().kind(field.value()) == JsonKind.NULL;
      map.put(
          field.key().toString(),
          isNull ? null : record.values().text(field.value(), window).toString());
    }
    return map;
  }
}
